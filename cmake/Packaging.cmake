# What `cmake --install` and CPack put where. All that is particular to one platform is here, in resources/linux
# and in core/platform/Platform.cpp.
include(GNUInstallDirs)
install(TARGETS debrief debrief-cli)

if(LINUX)
    set(linux ${PROJECT_SOURCE_DIR}/resources/linux)
    set(share ${CMAKE_INSTALL_DATADIR})
    install(FILES ${linux}/org.debrief.Debrief.desktop DESTINATION ${share}/applications)
    install(FILES ${linux}/org.debrief.Debrief.metainfo.xml DESTINATION ${share}/metainfo)
    install(FILES ${linux}/mime.xml DESTINATION ${share}/mime/packages RENAME org.debrief.Debrief.xml)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/debrief.svg DESTINATION ${share}/icons/hicolor/scalable/apps
        RENAME org.debrief.Debrief.svg)
    foreach(page debrief.1 debrief-cli.1)
        configure_file(${linux}/${page} man/${page} COPYONLY)
        execute_process(COMMAND gzip -9nkf ${PROJECT_BINARY_DIR}/man/${page} COMMAND_ERROR_IS_FATAL ANY)
        install(FILES ${PROJECT_BINARY_DIR}/man/${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    endforeach()
    install(FILES ${linux}/copyright DESTINATION ${share}/doc/debrief)
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${share}/doc/debrief)

    set(CPACK_GENERATOR DEB)
    set(CPACK_PACKAGE_NAME debrief)
    set(CPACK_PACKAGE_CONTACT "The Debrief project")
    set(CPACK_PACKAGE_DESCRIPTION "Reads a watch's workouts and a ring's nights, and tells how each workout went,
why, and what to do tomorrow. It works offline and needs no account.")
    set(CPACK_STRIP_FILES ON)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION utils)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    # These are loaded at run time, so dpkg-shlibdeps cannot see them.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6svg6, libsecret-1-0, ca-certificates, fonts-inter")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk, qt6-translations-l10n, xdg-utils")
    include(CPack)
endif()
