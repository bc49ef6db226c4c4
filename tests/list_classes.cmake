# Read by CTest: adds the test <suite>/<class> for each test class that `program` lists.
set(ENV{QT_QPA_PLATFORM} offscreen)
execute_process(COMMAND ${program} --list
    OUTPUT_VARIABLE classes OUTPUT_STRIP_TRAILING_WHITESPACE RESULT_VARIABLE status ERROR_QUIET)
if(NOT status EQUAL 0)
    add_test(${suite} ${program} --list) # Fails, and shows why.
    return()
endif()
string(REPLACE "\n" ";" classes "${classes}")
foreach(class IN LISTS classes)
    add_test(${suite}/${class} ${program} ${class} -nocrashhandler) # Qt's handler can hang.
    set_tests_properties(${suite}/${class} PROPERTIES
        TIMEOUT 600 ENVIRONMENT QTEST_FUNCTION_TIMEOUT=600000)
endforeach()
