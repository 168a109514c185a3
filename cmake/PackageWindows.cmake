# An NSIS installer.
find_package(Qt6 6.8 REQUIRED COMPONENTS Core) # for the options of its deployment
set(windows ${PROJECT_SOURCE_DIR}/resources/windows)

set_target_properties(debrief PROPERTIES WIN32_EXECUTABLE ON)
foreach(program debrief debrief-cli)
    configure_file(${windows}/program.rc.in ${program}.rc @ONLY)
    target_sources(${program} PRIVATE ${PROJECT_BINARY_DIR}/${program}.rc)
    # The resource script has the manifest, since MinGW takes one in no other way.
    target_link_options(${program} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
endforeach()

install(TARGETS debrief debrief-cli)
install(FILES $<TARGET_RUNTIME_DLLS:debrief> TYPE BIN)
include(InstallRequiredSystemLibraries)
# The deployment would merge Qt's translations under another name than the one that Debrief loads.
qt_generate_deploy_app_script(TARGET debrief OUTPUT_SCRIPT deploy_qt NO_TRANSLATIONS NO_COMPILER_RUNTIME
    DEPLOY_TOOL_OPTIONS --no-opengl-sw)
install(SCRIPT ${deploy_qt})
install(FILES ${qt_japanese} DESTINATION translations)
debrief_install_manual(manual)
debrief_install_licences(licences)

set(CPACK_GENERATOR NSIS)
set(CPACK_PACKAGE_FILE_NAME Debrief-${PROJECT_VERSION}-windows-setup)
# With no version in these, a new release replaces the last.
set(CPACK_PACKAGE_INSTALL_DIRECTORY Debrief)
set(CPACK_PACKAGE_INSTALL_REGISTRY_KEY Debrief)
set(CPACK_NSIS_PACKAGE_NAME Debrief)
set(CPACK_NSIS_DISPLAY_NAME Debrief)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)

set(CPACK_PACKAGE_EXECUTABLES debrief Debrief)
set(CPACK_NSIS_INSTALL_ROOT $PROGRAMFILES64)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_IGNORE_LICENSE_PAGE ON) # The GPL asks nothing of someone who only runs the program.
set(CPACK_NSIS_MUI_ICON ${windows}/debrief.ico)
set(CPACK_NSIS_MUI_UNIICON ${windows}/debrief.ico)
set(CPACK_NSIS_INSTALLED_ICON_NAME [[bin\debrief.exe]])
file(READ ${windows}/install.nsh CPACK_NSIS_EXTRA_INSTALL_COMMANDS)
file(READ ${windows}/uninstall.nsh CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS)
