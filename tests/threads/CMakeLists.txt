add_library(qt_hand_overs STATIC QtHandOvers.cpp)
set_target_properties(qt_hand_overs PROPERTIES AUTOMOC OFF)
target_compile_options(qt_hand_overs PRIVATE -fno-sanitize=thread)
target_link_libraries(qt_hand_overs PRIVATE Qt6::Core)

file(STRINGS QtHandOvers.cpp wrappers REGEX "\"_ZN")
string(REGEX MATCHALL "_ZN[A-Za-z0-9_]+" symbols "${wrappers}")
list(TRANSFORM symbols PREPEND LINKER:--wrap=)
target_link_options(qt_hand_overs INTERFACE ${symbols})
