# A user's project. WAY says how it takes the library; CHECKOUT is the library's source.
cmake_minimum_required(VERSION 3.21)
project(Game C)
enable_testing()

set(shared SeededMaze::seeded_maze)
set(static SeededMaze::seeded_maze_static)

if(WAY STREQUAL find_package)
    find_package(SeededMaze 1.0 REQUIRED)
    # Two parts of one project may each ask for it.
    find_package(SeededMaze REQUIRED)
elseif(WAY STREQUAL add_subdirectory)
    add_subdirectory("${CHECKOUT}" seeded-maze)
elseif(WAY STREQUAL fetch_content)
    include(FetchContent)
    FetchContent_Declare(SeededMaze SOURCE_DIR "${CHECKOUT}")
    FetchContent_MakeAvailable(SeededMaze)
elseif(WAY STREQUAL pkg_config)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(Maze REQUIRED IMPORTED_TARGET seeded_maze>=1.0)
    set(shared PkgConfig::Maze)
    add_library(maze_static INTERFACE)
    target_include_directories(maze_static INTERFACE ${Maze_STATIC_INCLUDE_DIRS})
    list(TRANSFORM Maze_STATIC_LIBRARIES REPLACE "^seeded_maze$" "${Maze_LIBRARY_DIRS}/lib\\0.a")
    target_link_libraries(maze_static INTERFACE ${Maze_STATIC_LIBRARIES})
    set(static maze_static)
endif()

if(WAY MATCHES "add_subdirectory|fetch_content")
    get_directory_property(targets DIRECTORY "${CHECKOUT}" BUILDSYSTEM_TARGETS)
    get_directory_property(folders DIRECTORY "${CHECKOUT}" SUBDIRECTORIES)
    list(FILTER targets EXCLUDE REGEX "^seeded_maze_build_")
    if(targets OR folders)
        message(FATAL_ERROR "The subproject added more than its libraries: ${targets} ${folders}")
    endif()
endif()

function(add_game name library)
    add_executable(${name} "${CHECKOUT}/examples/first_maze.c")
    target_link_libraries(${name} PRIVATE ${library})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES PASS_REGULAR_EXPRESSION "21 x 11, 231 cells")
endfunction()

add_game(with_static ${static})
if(EMSCRIPTEN) # It has no shared library.
    return()
endif()

add_game(with_shared ${shared})
if(WIN32)
    add_custom_command(
        TARGET with_shared
        POST_BUILD
        COMMAND
            "${CMAKE_COMMAND}" -E copy $<TARGET_RUNTIME_DLLS:with_shared>
            $<TARGET_FILE_DIR:with_shared>
    )
endif()

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # A program must record the soname, and not the path that it was linked from.
    add_test(NAME records_soname COMMAND "${CMAKE_READELF}" --dynamic $<TARGET_FILE:with_shared>)
    set_tests_properties(
        records_soname
        PROPERTIES PASS_REGULAR_EXPRESSION "\\[libseeded_maze\\.so\\.1\\]"
    )
endif()

if(WAY STREQUAL find_package AND NOT WIN32)
    # A game may link another Rust library too.
    add_custom_command(
        OUTPUT libother.a
        COMMAND rustc --crate-type staticlib "${PROJECT_SOURCE_DIR}/other.rs"
        DEPENDS other.rs
    )
    add_game(with_other_rust "${PROJECT_BINARY_DIR}/libother.a;${static}")
    target_sources(with_other_rust PRIVATE other.c libother.a)

    function(add_allocator_test name libraries expected)
        add_executable(${name} other_allocator.c other.c)
        add_dependencies(${name} with_other_rust)
        target_link_libraries(${name} PRIVATE ${libraries})
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES PASS_REGULAR_EXPRESSION "${expected}")
    endfunction()
    add_allocator_test(ours_first "${static};${PROJECT_BINARY_DIR}/libother.a" "^set")
    add_allocator_test(ours_last "${PROJECT_BINARY_DIR}/libother.a;${static}" "link seeded_maze")
endif()
