# A Debian package, and an archive of the same files to which BundleLinux.cmake adds Qt and the other libraries.
set(linux ${PROJECT_SOURCE_DIR}/resources/linux)
set(share ${CMAKE_INSTALL_DATADIR})

function(debrief_install_compressed name destination)
    set(file ${PROJECT_BINARY_DIR}/compressed/${name})
    configure_file(${linux}/${name} ${file} @ONLY)
    execute_process(COMMAND gzip -9nkf ${file} COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${file}.gz DESTINATION ${destination})
endfunction()

install(TARGETS debrief debrief-cli)
install(FILES ${linux}/org.debrief.Debrief.desktop DESTINATION ${share}/applications)
install(FILES ${linux}/org.debrief.Debrief.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${linux}/mime.xml DESTINATION ${share}/mime/packages RENAME org.debrief.Debrief.xml)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/debrief.svg DESTINATION ${share}/icons/hicolor/scalable/apps
    RENAME org.debrief.Debrief.svg)
install(FILES ${linux}/copyright DESTINATION ${share}/doc/debrief)
debrief_install_manual(${share}/doc/debrief)
debrief_install_compressed(changelog ${share}/doc/debrief)
debrief_install_compressed(debrief.1 ${CMAKE_INSTALL_MANDIR}/man1)
debrief_install_compressed(debrief-cli.1 ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME debrief)
set(CPACK_PACKAGE_FILE_NAME debrief-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR})
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6svg6, libsecret-1-0, ca-certificates, fonts-inter")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk, qt6-translations-l10n, xdg-utils")

set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/BundleLinux.cmake)
set(CPACK_DEBRIEF_QT_PLUGINS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS})
set(CPACK_DEBRIEF_QT_JAPANESE ${qt_japanese})
