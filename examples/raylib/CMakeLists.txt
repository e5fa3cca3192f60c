# cmake -S examples/raylib -B build -DCMAKE_PREFIX_PATH="path/to/sdk;path/to/raylib"
cmake_minimum_required(VERSION 3.21)
project(Dungeon LANGUAGES C)

find_package(raylib REQUIRED)
find_package(SeededMaze QUIET)
if(NOT SeededMaze_FOUND)
    if(NOT EXISTS "${PROJECT_SOURCE_DIR}/../../include/seeded_maze.h")
        message(FATAL_ERROR "Add a seeded-maze SDK to CMAKE_PREFIX_PATH")
    endif()
    # With no SDK, the checkout that this is in serves. That needs Rust.
    add_subdirectory(../.. seeded-maze)
endif()

add_executable(dungeon dungeon.c draw.c)
set_target_properties(dungeon PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(dungeon PRIVATE SeededMaze::seeded_maze raylib $<$<PLATFORM_ID:Linux>:m>)

if(WIN32)
    add_custom_command(
        TARGET dungeon
        POST_BUILD
        COMMAND "${CMAKE_COMMAND}" -E copy $<TARGET_RUNTIME_DLLS:dungeon> $<TARGET_FILE_DIR:dungeon>
        COMMAND_EXPAND_LISTS
    )
endif()
