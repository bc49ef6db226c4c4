include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Hedgerow)
install(TARGETS hedgerow_runtime hedgerow_c EXPORT HedgerowTargets)
install(DIRECTORY core/sdk/hedgerow TYPE INCLUDE)

# The runtime's public headers, and transitively those that they include.
block()
    set(headers core/sdk/hedgerow/hedgerow.hpp core/runtime/cancellation.h
        core/runtime/progression/progression.h core/runtime/tactics/battle.h
        core/runtime/tactics/cover.h)
    set(visited "")
    while(headers)
        list(POP_FRONT headers header)
        list(APPEND visited ${header})
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
        if(header MATCHES "^core/runtime/")
            cmake_path(GET header PARENT_PATH directory)
            install(FILES ${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/hedgerow/${directory})
        endif()
        file(STRINGS ${header} includes REGEX "^#include \"core/")
        list(TRANSFORM includes REPLACE "#include \"(.*)\"" "\\1")
        list(APPEND headers ${includes})
        list(REMOVE_ITEM headers ${visited})
    endwhile()
endblock()

write_basic_package_version_file(HedgerowConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/HedgerowConfig.cmake cmake/HedgerowMaps.cmake
    ${PROJECT_BINARY_DIR}/HedgerowConfigVersion.cmake DESTINATION ${package_folder})
install(EXPORT HedgerowTargets NAMESPACE Hedgerow:: DESTINATION ${package_folder})

if(NOT HEDGEROW_PROGRAMS)
    return()
endif()

# The programs hold their translations, icons and examples, and need none of the files below.
set(data ${CMAKE_INSTALL_DATADIR})
install(TARGETS hedgerow)
install(TARGETS hedgerow-cli EXPORT HedgerowTargets)
install(DIRECTORY resources/examples resources/schema DESTINATION ${data}/hedgerow)
install(DIRECTORY docs/ DESTINATION ${data}/doc/hedgerow)
if(UNIX AND NOT APPLE)
    install(FILES resources/desktop/hedgerow.desktop DESTINATION ${data}/applications)
    install(FILES resources/desktop/hedgerow.xml DESTINATION ${data}/mime/packages)
    install(FILES resources/icons/hedgerow.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Hedgerow developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Level editor that shows how a level plays")
set(CPACK_PACKAGE_DESCRIPTION
    "The editor, the command line for checks and exports, and the runtime for games.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
# Qt loads its platforms and fonts at run time, so no library names them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, shared-mime-info")
include(CPack)
