# debrief_add_layer(<name> <folder> [USES <layer>...] [PUBLIC <library>...] [PRIVATE <library>...])
#
# Makes the static library debrief_<name> from every source in the folder. It may include headers of the layers that it
# USES, directly or through them, and of no other: the build fails otherwise.
function(debrief_add_layer name folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "USES;PUBLIC;PRIVATE")
    set(target debrief_${name})
    get_filename_component(folder ${folder} ABSOLUTE)
    get_filename_component(include_root ${folder} DIRECTORY)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)

    add_library(${target} STATIC ${sources})
    target_include_directories(${target} PUBLIC ${include_root})
    target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})

    set(allowed ${name})
    foreach(layer IN LISTS arg_USES)
        target_link_libraries(${target} PUBLIC debrief_${layer})
        get_target_property(below debrief_${layer} DEBRIEF_ALLOWED_LAYERS)
        list(APPEND allowed ${below})
    endforeach()
    list(REMOVE_DUPLICATES allowed)
    set_target_properties(${target} PROPERTIES DEBRIEF_ALLOWED_LAYERS "${allowed}")

    # Commas, as the shell of Windows takes a bar for a pipe even here.
    list(JOIN allowed "," allowed_names)
    add_custom_command(TARGET ${target} PRE_LINK VERBATIM
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} -DLAYERS=${allowed_names}
                -P ${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake)
endfunction()
