# A disk image with Debrief.app, which also holds the command line.
find_package(Qt6 6.8 REQUIRED COMPONENTS Core) # for the options of its deployment
set(macos ${PROJECT_SOURCE_DIR}/resources/macos)
set(contents Debrief.app/Contents)

set_target_properties(debrief PROPERTIES
    OUTPUT_NAME Debrief
    MACOSX_BUNDLE ON
    MACOSX_BUNDLE_INFO_PLIST ${PROJECT_BINARY_DIR}/Info.plist)
set_target_properties(debrief debrief-cli PROPERTIES INSTALL_RPATH @executable_path/../Frameworks)
configure_file(${macos}/Info.plist.in Info.plist @ONLY)

install(TARGETS debrief BUNDLE DESTINATION .)
install(TARGETS debrief-cli RUNTIME DESTINATION ${contents}/MacOS)
install(FILES ${macos}/debrief.icns DESTINATION ${contents}/Resources)
install(FILES ${qt_japanese} DESTINATION ${contents}/Resources/translations)
debrief_install_manual(${contents}/Resources/manual)
debrief_install_licences(${contents}/Resources/licences)

# macdeployqt's qt.conf names no folder of translations. And Apple's processors run only signed code, while deployment
# breaks the linker's signatures, so signing comes last. "-" signs with no certificate.
# The command without the 6 is a macro, which would expand the script's variables too early.
qt6_generate_deploy_script(TARGET debrief OUTPUT_SCRIPT deploy_qt CONTENT [[
qt_deploy_runtime_dependencies(EXECUTABLE Debrief.app ADDITIONAL_EXECUTABLES Debrief.app/Contents/MacOS/debrief-cli)
file(WRITE "${QT_DEPLOY_PREFIX}/Debrief.app/Contents/Resources/qt.conf"
    "[Paths]\nPlugins = PlugIns\nTranslations = Resources/translations\n")
execute_process(COMMAND codesign --force --deep --sign - "${QT_DEPLOY_PREFIX}/Debrief.app" COMMAND_ERROR_IS_FATAL ANY)
]])
install(SCRIPT ${deploy_qt})

set(CPACK_GENERATOR DragNDrop)
set(CPACK_PACKAGE_FILE_NAME Debrief-${PROJECT_VERSION}-macos-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_DMG_VOLUME_NAME Debrief)
