# hedgerow_add_maps(<target> MAPS <map>... [FORMAT <extension>] [OUTPUT_DIRECTORY <folder>] [STRICT])
#
# Adds a target that checks each map and exports it, as hbin unless FORMAT says otherwise. A map is
# done again when it, its ruleset or one of its images changes.
function(hedgerow_add_maps target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "STRICT" "FORMAT;OUTPUT_DIRECTORY" "MAPS")
    if(arg_UNPARSED_ARGUMENTS OR NOT arg_MAPS)
        message(FATAL_ERROR "hedgerow_add_maps: give the maps after MAPS")
    endif()
    if(TARGET Hedgerow::cli)
        set(cli $<TARGET_FILE:Hedgerow::cli>)
    else()
        find_program(HEDGEROW_CLI hedgerow-cli REQUIRED)
        set(cli ${HEDGEROW_CLI})
    endif()
    if(NOT arg_FORMAT)
        set(arg_FORMAT hbin)
    endif()
    # A map file is never taken for an earlier output, but this one belongs to the build.
    set(replace "")
    if(arg_FORMAT STREQUAL "hedge")
        set(replace --replace)
    endif()
    set(strict "")
    if(arg_STRICT)
        set(strict --strict)
    endif()
    get_filename_component(folder "${arg_OUTPUT_DIRECTORY}" ABSOLUTE
        BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
    set(records "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.maps")

    set(outputs "")
    foreach(map IN LISTS arg_MAPS)
        get_filename_component(map "${map}" ABSOLUTE)
        get_filename_component(name "${map}" NAME_WLE)
        set(output "${folder}/${name}.${arg_FORMAT}")
        if(output IN_LIST outputs)
            message(FATAL_ERROR "hedgerow_add_maps: two maps would both become ${output}")
        endif()
        add_custom_command(OUTPUT "${output}"
            COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}" "${records}"
            COMMAND "${cli}" check ${strict} "${map}"
            COMMAND "${cli}" export "${map}" -o "${output}" ${replace}
                --depfile "${records}/${name}.d"
            DEPENDS "${map}" "${cli}"
            DEPFILE "${records}/${name}.d"
            COMMENT "Checking and exporting ${name}"
            VERBATIM)
        list(APPEND outputs "${output}")
    endforeach()
    add_custom_target(${target} ALL DEPENDS ${outputs})
endfunction()
