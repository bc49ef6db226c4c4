# Installs the build and uses it as a game would: by find_package, from C#, and by FetchContent.
cmake_minimum_required(VERSION 3.22)

function(run)
    execute_process(COMMAND ${ARGN} RESULT_VARIABLE status OUTPUT_VARIABLE said ERROR_VARIABLE said)
    if(NOT status EQUAL 0)
        message(FATAL_ERROR "${ARGN}\n${said}")
    endif()
    set(said "${said}" PARENT_SCOPE)
endfunction()

function(build_project source folder)
    run(${CMAKE_COMMAND} -S ${source} -B ${folder} -G ${GENERATOR} -D CMAKE_CXX_COMPILER=${COMPILER} ${ARGN})
    run(${CMAKE_COMMAND} --build ${folder})
endfunction()

function(expect_story)
    run(${ARGN})
    string(CONCAT story
        "The goat is penned.\nThe wolf can move to 9 cells.\nIt walks 3 steps.\n"
        "The goat is loose.\nThe wolf can move to 14 cells.\nIt is 2 from goat.\n")
    if(NOT said STREQUAL story)
        message(FATAL_ERROR "${ARGN} said:\n${said}")
    endif()
endfunction()

function(expect_export wanted why)
    run(${CMAKE_COMMAND} --build ${game})
    string(FIND "${said}" "Checking and exporting" place)
    if((wanted AND place EQUAL -1) OR (NOT wanted AND NOT place EQUAL -1))
        message(FATAL_ERROR "${why}:\n${said}")
    endif()
endfunction()

set(prefix ${SCRATCH}/prefix)
set(examples "${SCRATCH}/my examples")
set(game ${SCRATCH}/game)
file(REMOVE_RECURSE ${SCRATCH})
run(${CMAKE_COMMAND} --install ${BUILD} --prefix ${prefix})
file(COPY ${prefix}/share/doc/hedgerow/examples/ DESTINATION ${examples})

file(READ ${examples}/paddock.hedge map)
string(JSON map SET "${map}" layers [=[[{"name": "sky", "kind": "image", "image": "blue sky.svg"}]]=])
file(WRITE ${examples}/paddock.hedge "${map}")
file(COPY_FILE ${SOURCE}/resources/icons/hedgerow.svg "${examples}/blue sky.svg")

build_project(${examples}/cpp ${game} -D CMAKE_PREFIX_PATH=${prefix})
expect_story(${game}/paddock ${game}/paddock.hbin)
expect_export(NO "Nothing changed, but the map was exported again")
file(TOUCH "${examples}/blue sky.svg")
expect_export(YES "An image changed, but the map was not exported")
file(COPY_FILE ${game}/paddock.hbin ${SCRATCH}/paddock.hbin)

string(JSON map REMOVE "${map}" fences 0)
file(WRITE ${examples}/paddock.hedge "${map}")
execute_process(COMMAND ${CMAKE_COMMAND} --build ${game} RESULT_VARIABLE status OUTPUT_VARIABLE said)
if(status EQUAL 0 OR NOT said MATCHES "\\[expectation\\]")
    message(FATAL_ERROR "A broken map did not stop the build:\n${said}")
endif()

find_program(MCS mcs)
find_program(MONO mono)
if(MCS AND MONO)
    run(${MCS} -warnaserror -out:${SCRATCH}/Paddock.exe
        ${examples}/csharp/Hedgerow.cs ${examples}/csharp/Paddock.cs)
    expect_story(${CMAKE_COMMAND} -E env LD_LIBRARY_PATH=${prefix}/${LIBDIR}
        ${MONO} ${SCRATCH}/Paddock.exe ${SCRATCH}/paddock.hbin)
else()
    message(STATUS "Mono is missing, so the C# example was skipped")
endif()

file(WRITE ${SCRATCH}/fetching/check.c "#include <hedgerow/hedgerow.h>\n"
    "int main(void) { return hedgerow_load(\"junk\", 4) != NULL; }\n")
file(WRITE ${SCRATCH}/fetching/CMakeLists.txt "cmake_minimum_required(VERSION 3.22)
project(Fetching LANGUAGES C CXX)
include(FetchContent)
FetchContent_Declare(Hedgerow SOURCE_DIR \"${SOURCE}\")
FetchContent_MakeAvailable(Hedgerow)
add_executable(paddock \"${examples}/cpp/main.cpp\")
target_link_libraries(paddock PRIVATE Hedgerow::runtime)
add_executable(check check.c)
target_link_libraries(check PRIVATE Hedgerow::c)
")
build_project(${SCRATCH}/fetching ${SCRATCH}/fetched
    -D CMAKE_DISABLE_FIND_PACKAGE_Qt6=ON -D CMAKE_DISABLE_FIND_PACKAGE_Boost=ON)
expect_story(${SCRATCH}/fetched/paddock ${SCRATCH}/paddock.hbin)
run(${SCRATCH}/fetched/check)
file(REMOVE_RECURSE ${SCRATCH})
