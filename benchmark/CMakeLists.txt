find_package(benchmark REQUIRED)

add_executable(debrief-benchmark Archive.cpp Archive.h CoreBenchmarks.cpp Main.cpp TrackFiles.cpp TrackFiles.h
    WindowBenchmarks.cpp)
target_include_directories(debrief-benchmark PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(debrief-benchmark PRIVATE debrief_ui debrief_tools benchmark::benchmark)
set_target_properties(debrief-benchmark PROPERTIES AUTOMOC OFF)
