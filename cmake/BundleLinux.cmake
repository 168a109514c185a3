# CPack runs this on the staged files. It makes the archive stand alone, from the packages of the Debian that built it.
# Qt's own deployment does this for Linux only from 6.5 on, and leaves out a Qt that is installed in /usr.
cmake_minimum_required(VERSION 3.25)
if(NOT CPACK_GENERATOR STREQUAL TGZ)
    return()
endif()

set(root ${CPACK_TEMPORARY_DIRECTORY})
set(programs ${root}/bin/debrief ${root}/bin/debrief-cli)

# Copies a file of the system into the archive, and adds it to `originals`.
function(bundle file folder)
    cmake_path(GET file FILENAME name)
    file(REAL_PATH ${file} original)
    file(MAKE_DIRECTORY ${root}/${folder})
    file(COPY_FILE ${original} ${root}/${folder}/${name})
    set(originals ${originals} ${original} PARENT_SCOPE)
endfunction()

# Without a plugin for OpenGL, which Debrief does not draw with, no graphics driver has to fit the bundled libraries.
set(plugins
    iconengines/libqsvgicon.so
    imageformats/libqjpeg.so
    imageformats/libqsvg.so
    platforminputcontexts/libcomposeplatforminputcontextplugin.so
    platforminputcontexts/libibusplatforminputcontextplugin.so
    platforms/libqoffscreen.so
    platforms/libqxcb.so
    tls/libqopensslbackend.so)
foreach(plugin IN LISTS plugins)
    cmake_path(GET plugin PARENT_PATH kind)
    bundle(${CPACK_DEBRIEF_QT_PLUGINS}/${plugin} plugins/${kind})
endforeach()
list(TRANSFORM plugins PREPEND ${root}/plugins/)

# Every desktop has these, and they must match its settings, its services or the keyring library that is loaded from it.
# OpenSSL too is loaded from the system, which keeps it and its certificates up to date.
set(system_libraries
    "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\\+\\+)\\.so" "^lib(z|zstd|lzma|uuid)\\.so"
    "^lib(glib-2\\.0|dbus-1|gssapi_krb5)\\.so" "^lib(fontconfig|freetype|harfbuzz|png16)\\.so"
    "^lib(X11|X11-xcb|xcb)\\.so")
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} MODULES ${plugins}
    PRE_EXCLUDE_REGEXES ${system_libraries} RESOLVED_DEPENDENCIES_VAR libraries)
foreach(library IN LISTS libraries)
    bundle(${library} lib)
endforeach()

# Unlike RUNPATH, a program's RPATH also serves its libraries and plugins, so these stay as Debian built them.
execute_process(COMMAND patchelf --force-rpath --set-rpath "$ORIGIN/../lib" ${programs} COMMAND_ERROR_IS_FATAL ANY)
file(WRITE ${root}/bin/qt.conf "[Paths]\nPrefix = ..\nPlugins = plugins\nTranslations = translations\n")

bundle(${CPACK_DEBRIEF_QT_JAPANESE} translations)
foreach(style Regular Italic Medium SemiBold Bold)
    bundle(/usr/share/fonts/opentype/inter/Inter-${style}.otf share/debrief/fonts)
endforeach()

# These libraries are headers alone, and so compiled into the programs.
foreach(header boost/version.hpp eigen3/Eigen/Core fast_float/fast_float.h nlohmann/json.hpp tl/expected.hpp)
    list(APPEND originals /usr/include/${header})
endforeach()

# dpkg knows some libraries by /lib and others by /usr/lib.
list(TRANSFORM originals REPLACE "^/usr/lib/" "*/lib/")
execute_process(COMMAND dpkg-query --search ${originals} OUTPUT_VARIABLE owners COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "[^\n]+" packages "${owners}")
list(TRANSFORM packages REPLACE ":.*" "")
list(REMOVE_DUPLICATES packages)
set(licences ${root}/share/doc/debrief/licences)
file(COPY /usr/share/common-licenses DESTINATION ${licences})
foreach(package IN LISTS packages)
    file(COPY_FILE /usr/share/doc/${package}/copyright ${licences}/${package}.txt)
endforeach()
set(row [[${Package}: apt-get source ${source:Package}=${source:Version}\n]])
execute_process(COMMAND dpkg-query --show --showformat ${row} ${packages}
    OUTPUT_VARIABLE sources COMMAND_ERROR_IS_FATAL ANY)
file(WRITE ${licences}/SOURCES "This archive holds unchanged files of these Debian packages.\n\n${sources}")
