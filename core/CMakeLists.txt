set(CMAKE_AUTOMOC OFF)

debrief_add_layer(domain domain PUBLIC Qt6::Core tl::expected nlohmann_json::nlohmann_json)
debrief_add_layer(formats formats USES domain PRIVATE LibArchive::LibArchive pugixml::pugixml FastFloat::fast_float)
debrief_add_layer(analysis analysis USES domain PRIVATE Eigen3::Eigen Boost::headers)
debrief_add_layer(coach coach USES analysis)
debrief_add_layer(store store USES domain PRIVATE SQLite::SQLite3 xxHash::xxhash
    $<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,zstd::libzstd_static>)
debrief_add_layer(remote remote USES formats PRIVATE Qt6::Network qt6keychain)
debrief_add_layer(demo demo USES formats analysis)
debrief_add_layer(platform platform USES domain)
debrief_add_layer(services services USES coach store remote demo platform)
debrief_add_layer(tools tools USES services)
debrief_add_layer(assistant assistant USES tools)

target_precompile_headers(debrief_domain PRIVATE
    <QCoreApplication> <QDateTime> <QLocale> <QStringList> <nlohmann/json.hpp> <tl/expected.hpp>
    <algorithm> <cmath> <functional> <map> <numeric> <optional> <ranges> <span> <stop_token> <vector>)
foreach(layer platform formats analysis coach store remote demo services tools assistant)
    target_precompile_headers(debrief_${layer} REUSE_FROM debrief_domain)
endforeach()

foreach(layer formats analysis store)
    target_compile_options(debrief_${layer} PRIVATE ${DEBRIEF_VECTORISE_OPTIONS})
endforeach()

file(GLOB migrations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/migrations/*.sql)
qt_add_resources(debrief_store migrations PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${migrations})

qt_add_resources(debrief_formats zones PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/zones/towns.txt)

file(GLOB prompts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/prompts/*.txt)
qt_add_resources(debrief_services prompts PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${prompts})

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
qt_add_lrelease(debrief_services TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled_translations OPTIONS -silent)
qt_add_resources(debrief_services translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${compiled_translations})
