set(CMAKE_AUTOMOC OFF)

debrief_add_layer(model model PUBLIC Qt6::Core tl::expected)
debrief_add_layer(formats formats USES model PRIVATE LibArchive::LibArchive)
debrief_add_layer(analysis analysis USES model PRIVATE Eigen3::Eigen)
debrief_add_layer(demo demo USES formats analysis)

target_precompile_headers(debrief_model PRIVATE
    <QCoreApplication> <QDateTime> <QLocale> <QStringList> <tl/expected.hpp>
    <algorithm> <cmath> <functional> <map> <numeric> <optional> <ranges> <span> <stop_token> <vector>)
foreach(layer formats analysis demo)
    target_precompile_headers(debrief_${layer} REUSE_FROM debrief_model)
endforeach()
