cmake_minimum_required(VERSION 3.25)
project(Debrief VERSION 0.1.0 DESCRIPTION "Desktop coach for runners and triathletes" LANGUAGES CXX)

option(DEBRIEF_BUILD_TESTS "Build the tests" ON)
option(DEBRIEF_FUZZ "Make the libFuzzer programs, as the preset fuzz does" OFF)
option(DEBRIEF_THREAD_SANITIZER "Show the thread sanitizer how Qt passes work between threads" OFF)
option(CMAKE_COMPILE_WARNING_AS_ERROR "Stop at a compiler warning" ON)
option(CMAKE_AUTOMOC "Run Qt's moc" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network HttpServer Widgets Charts Svg LinguistTools)
find_package(Qt6Keychain REQUIRED)
find_package(SQLite3 3.37 REQUIRED)
find_package(LibArchive REQUIRED)
find_package(pugixml 1.11 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(tl-expected REQUIRED)
find_package(Boost 1.74 REQUIRED)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(PkgConfig REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
find_library(CSV_LIBRARY csv REQUIRED)

# Designated initialisers leave optional fields out on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Wno-missing-field-initializers)
# When it optimises, GCC takes a comparison with an empty std::optional for a read of its value.
add_compile_options($<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-Wno-maybe-uninitialized>)
if(CMAKE_UNITY_BUILD)
    # To GCC, the sources of a unity build are headers, where anonymous namespaces would be a mistake.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endif()
# Qt needs position-independent code, in which GCC would otherwise inline no function that another file can call.
add_compile_options(-fno-semantic-interposition)
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_FOREACH DEBRIEF_VERSION="${PROJECT_VERSION}")

include(cmake/Layers.cmake)

if(DEBRIEF_THREAD_SANITIZER)
    add_subdirectory(tests/threads)
    link_libraries(qt_hand_overs)
endif()

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)

if(DEBRIEF_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(benchmark EXCLUDE_FROM_ALL)
    add_subdirectory(fuzz EXCLUDE_FROM_ALL)
endif()

include(cmake/Packaging.cmake)
