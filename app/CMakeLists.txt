debrief_add_layer(cli cli USES assistant)
target_precompile_headers(debrief_cli REUSE_FROM debrief_domain)
add_executable(debrief-cli debrief-cli/main.cpp)
target_link_libraries(debrief-cli PRIVATE debrief_cli)
set_target_properties(debrief_cli debrief-cli PROPERTIES AUTOMOC OFF)

add_executable(debrief debrief/main.cpp)
target_link_libraries(debrief PRIVATE debrief_ui)
set_target_properties(debrief PROPERTIES AUTOMOC OFF)
