find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

set(CMAKE_AUTOMOC OFF)
# Optimising test code doubles its build time and tests nothing more.
add_compile_options($<IF:$<BOOL:${MSVC}>,/Od,-O0>)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(test_support STATIC ${support_sources})
# In an object of its own, the linker passes over it where a test program has another.
set_source_files_properties(support/Main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC debrief_formats debrief_analysis debrief_platform Qt6::Network GTest::gmock
    rapidcheck)
get_filename_component(corpus ${PROJECT_SOURCE_DIR}/../shared/corpus ABSOLUTE)
target_compile_definitions(test_support PUBLIC DEBRIEF_CORPUS_DIR="${corpus}"
    DEBRIEF_CLI_PATH="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/debrief-cli")
target_precompile_headers(test_support PRIVATE
    <QCoreApplication> <QDateTime> <QFile> <QStringList> <QTemporaryDir> <gmock/gmock.h> <nlohmann/json.hpp>
    <tl/expected.hpp>)

# debrief_add_tests(<folder> <library>...) makes one program from the tests in that folder.
function(debrief_add_tests folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    if(NOT sources)
        return()
    endif()
    add_executable(${folder}_tests ${sources})
    target_link_libraries(${folder}_tests PRIVATE test_support ${ARGN})
    if(folder STREQUAL ui)
        target_precompile_headers(ui_tests PRIVATE <QApplication> <QMainWindow> <QTest> <gmock/gmock.h>)
    else()
        target_precompile_headers(${folder}_tests REUSE_FROM test_support)
    endif()
    set_target_properties(${folder}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()

debrief_add_tests(ui debrief_ui Qt6::Test)
debrief_add_tests(formats LibArchive::LibArchive)
debrief_add_tests(analysis)
debrief_add_tests(coach debrief_services)
set_source_files_properties(coach/FactCheckTest.cpp PROPERTIES
    COMPILE_DEFINITIONS DEBRIEF_REPLIES_DIR="${CMAKE_CURRENT_SOURCE_DIR}/coach/replies")
debrief_add_tests(demo debrief_demo)
debrief_add_tests(store debrief_store SQLite::SQLite3)
debrief_add_tests(remote debrief_remote)
debrief_add_tests(services debrief_services LibArchive::LibArchive)
set_source_files_properties(services/EarlierVersionsTest.cpp cli/UnwritableTest.cpp PROPERTIES
    COMPILE_DEFINITIONS DEBRIEF_FIXTURES_DIR="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
debrief_add_tests(tools debrief_tools)
debrief_add_tests(assistant debrief_assistant)
debrief_add_tests(cli debrief_cli)
add_dependencies(cli_tests debrief-cli)
set_source_files_properties(cli/CliTest.cpp PROPERTIES
    COMPILE_DEFINITIONS DEBRIEF_MANUAL_PAGE="${PROJECT_SOURCE_DIR}/resources/linux/debrief-cli.1")
