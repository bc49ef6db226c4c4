# Runs cmake/CheckLayers.cmake on trees of one file each.
cmake_minimum_required(VERSION 4.4)

function(expect_output source header expected)
    file(REMOVE_RECURSE ${SCRATCH})
    file(WRITE ${SCRATCH}/${source} "#include \"${header}\"\n")
    execute_process(COMMAND ${CMAKE_COMMAND} -D ROOT=${SCRATCH} -P ${SOURCE}/cmake/CheckLayers.cmake
        RESULT_VARIABLE status ERROR_VARIABLE output)
    string(REGEX REPLACE "[ \n]+" " " output "${output}")
    if(NOT "${status}:${output}" MATCHES "${expected}")
        message(SEND_ERROR "${source} with ${header}: expected ${expected}, got ${status}:${output}")
    endif()
endfunction()

expect_output(core/model/a.cpp core/base/b.h "^0:$")
expect_output(core/model/a.cpp core/formats/b.h "^1:.*in no earlier layer")
expect_output(core/model/a.cpp ../formats/b.h "^1:.*in no earlier layer")
expect_output(core/other/a.cpp core/base/b.h "^1:.*in no layer")
expect_output(app/editor/features/art/a.cpp app/editor/features/art/b.h "^0:$")
expect_output(app/editor/features/art/a.cpp app/editor/features/zones/b.h "^1:.*another feature")
expect_output(app/editor/shell/a.cpp app/editor/features/zones/b.h "^0:$")
file(REMOVE_RECURSE ${SCRATCH})
