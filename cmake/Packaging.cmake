# What `cmake --install` and CPack put where. Each system has a file of its own here, and a folder in resources.
include(GNUInstallDirs)

set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_VENDOR "The Debrief project")
set(CPACK_PACKAGE_DESCRIPTION "Tells how each workout went, why, and what to do tomorrow. Plans the weeks
to a race and keeps the training log. It works offline and needs no account.")

set(qt_japanese ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_ja.qm)

function(debrief_install_manual destination)
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${destination})
    install(FILES ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${destination})
endfunction()

# For a package that holds its libraries. vcpkg and scripts/install-qtkeychain leave a notice for each.
function(debrief_install_licences destination)
    install(FILES ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/resources/NOTICE DESTINATION ${destination})
    foreach(prefix IN LISTS CMAKE_PREFIX_PATH)
        file(GLOB notices ${prefix}/share/*/copyright)
        foreach(notice IN LISTS notices)
            cmake_path(GET notice PARENT_PATH folder)
            cmake_path(GET folder FILENAME library)
            install(FILES ${notice} DESTINATION ${destination} RENAME ${library}.txt)
        endforeach()
    endforeach()
endfunction()

if(WIN32)
    include(${CMAKE_CURRENT_LIST_DIR}/PackageWindows.cmake)
elseif(APPLE)
    include(${CMAKE_CURRENT_LIST_DIR}/PackageMacOS.cmake)
else()
    include(${CMAKE_CURRENT_LIST_DIR}/PackageLinux.cmake)
endif()
include(CPack)
