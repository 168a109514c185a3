# Fails if a source in FOLDER includes a project header whose layer does not match ALLOWED.
file(GLOB_RECURSE sources ${FOLDER}/*.cpp ${FOLDER}/*.h)
foreach(source IN LISTS sources)
    file(STRINGS ${source} includes REGEX "^#include \"")
    list(FILTER includes EXCLUDE REGEX "^#include \"${ALLOWED}/")
    if(includes)
        message(SEND_ERROR "${source} may only include from ${ALLOWED}, but has: ${includes}")
    endif()
endforeach()
