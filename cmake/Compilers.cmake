# Warnings and definitions for every target, by compiler.
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_FOREACH DEBRIEF_VERSION="${PROJECT_VERSION}")

if(MSVC)
    # The sources are UTF-8, and a unity build's objects have more sections than the usual format holds.
    add_compile_options(/W3 /utf-8 /bigobj /permissive- /Zc:preprocessor)
    # Numbers narrow silently, as under the other compilers' flags, and targets that share a precompiled header differ
    # in definitions that it does not read.
    add_compile_options(/wd4244 /wd4267 /wd4305 /wd4605 /wd4651)
    add_compile_definitions(NOMINMAX _CRT_SECURE_NO_WARNINGS)
    return()
endif()

# Designated initialisers leave optional fields out on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # When it optimises, GCC takes a comparison with an empty std::optional for a read of its value.
    add_compile_options($<$<CONFIG:Release>:-Wno-maybe-uninitialized>)
    if(CMAKE_UNITY_BUILD)
        # To GCC, the sources of a unity build are headers, where anonymous namespaces would be a mistake.
        add_compile_options(-Wno-subobject-linkage)
    endif()
    # Qt needs position-independent code, in which GCC would otherwise inline no function that another file can call.
    add_compile_options(-fno-semantic-interposition)
    # For the layers that loop over every sample. Clang vectorises such loops unasked; no result changes.
    # Only in a release: Clang's tools read the lint preset's commands, and refuse the first flag.
    set(DEBRIEF_VECTORISE_OPTIONS $<$<CONFIG:Release>:-fvect-cost-model=dynamic> -fno-trapping-math)
endif()
if(MINGW)
    # A unity build's objects have more sections than the usual format holds.
    add_compile_options(-Wa,-mbig-obj)
endif()
if(APPLE)
    # Before version 20, libc++ keeps std::stop_token and std::jthread behind this flag.
    add_compile_options(-fexperimental-library)
endif()
