# Functions that define the project's libraries and programs.

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # ccache caches the users of a precompiled header only with these two settings.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

# Applies the settings that every target of the project has.
function(hedgerow_configure target)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
    target_compile_definitions(${target} PRIVATE HEDGEROW_VERSION="${PROJECT_VERSION}")
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 /bigobj)
    else()
        # Fused multiply-adds would make results differ between processors.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic
            -Wno-missing-field-initializers -ffp-contract=off -fno-math-errno)
    endif()
    if(HEDGEROW_PROGRAMS AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
        # Boost.MPL 1.74 casts -1 to enumerations for a typedef that nothing uses. Clang rejects that.
        target_compile_options(${target} PRIVATE -DBOOST_MPL_AUX_STATIC_CAST_HPP_INCLUDED
            "-DBOOST_MPL_AUX_STATIC_CAST(T,x)=static_cast<T>(__is_enum(T)?0:(x))")
    endif()
    if(HEDGEROW_STATIC_LIBSTDCXX)
        target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc)
    endif()
    set_target_properties(${target} PROPERTIES
        COMPILE_WARNING_AS_ERROR ${HEDGEROW_WERROR}
        AUTOGEN_ORIGIN_DEPENDS OFF
        UNITY_BUILD ON
        UNITY_BUILD_MODE GROUP)

    # Each directory is one translation unit, so that its files share template instantiations.
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source PARENT_PATH directory)
        cmake_path(GET directory FILENAME group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# hedgerow_add_layer(<name> [PCH <header set>] [LINKS <library>...] [DIRECTORIES <directory>...])
#
# Adds the library hedgerow_<name> from the sources under DIRECTORIES, or else under the current
# directory, except main.cpp.
function(hedgerow_add_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" PCH "LINKS;DIRECTORIES")
    set(patterns *.cpp *.h)
    if(arg_DIRECTORIES)
        list(TRANSFORM arg_DIRECTORIES REPLACE ".+" "\\0/*.cpp;\\0/*.h" OUTPUT_VARIABLE patterns)
    endif()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(hedgerow_${name} STATIC ${sources})
    hedgerow_configure(hedgerow_${name})
    target_link_libraries(hedgerow_${name} PUBLIC ${arg_LINKS})
    if(arg_PCH)
        hedgerow_use_header_set(hedgerow_${name} ${arg_PCH})
    endif()
endfunction()
