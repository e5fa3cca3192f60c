cmake_minimum_required(VERSION 3.21)

file(STRINGS Cargo.toml version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(
    SeededMaze
    VERSION ${version}
    DESCRIPTION "Deterministic mazes and levels for games"
    LANGUAGES NONE
)

include(CMakeDependentOption)
option(SEEDED_MAZE_JSON "Include the functions that read and write JSON" ON)
option(SEEDED_MAZE_PICTURES "Include the functions that write text, SVG and glTF" ON)
cmake_dependent_option(
    SEEDED_MAZE_TESTS
    "Build the tests and examples, which need the whole library"
    ${PROJECT_IS_TOP_LEVEL}
    "SEEDED_MAZE_JSON;SEEDED_MAZE_PICTURES"
    OFF
)
option(SEEDED_MAZE_INSTALL "Add install rules" ${PROJECT_IS_TOP_LEVEL})
set(SEEDED_MAZE_RUST_TARGET
    ""
    CACHE STRING
    "The Rust target to build for, such as aarch64-linux-android; empty for this machine"
)
set(SEEDED_MAZE_CARGO_TARGET_DIR
    "${PROJECT_BINARY_DIR}/cargo"
    CACHE PATH
    "Where cargo builds; several build trees may share one folder"
)
set(SEEDED_MAZE_PREBUILT_DIR
    ""
    CACHE PATH
    "A folder of libraries that cargo has built already, to use instead of calling it"
)
set(SEEDED_MAZE_RUSTC_FLAGS "" CACHE STRING "Options for the shared library's rustc")

# Installing prebuilt libraries for another platform needs no C compiler.
if(NOT SEEDED_MAZE_PREBUILT_DIR)
    enable_language(C)
endif()

include(cmake/Platform.cmake)
include(cmake/Cargo.cmake)
include(cmake/SeededMazeImport.cmake)

seeded_maze_import(
    GLOBAL
    INCLUDE_DIR "${PROJECT_SOURCE_DIR}/include"
    LIBRARY_DIR "${PROJECT_BINARY_DIR}"
    RUNTIME_DIR "${PROJECT_BINARY_DIR}"
    SHARED_FILE "${shared_file}"
    SONAME "${soname}"
    IMPORT_FILE "${import_file}"
    STATIC_FILE "${static_file}"
    SYSTEM_LIBRARIES ${system_libraries}
    LINK_OPTIONS ${link_options}
)
add_dependencies(SeededMaze::seeded_maze_static seeded_maze_build_static)
if(shared_file)
    add_dependencies(SeededMaze::seeded_maze seeded_maze_build_shared)
endif()

if(SEEDED_MAZE_INSTALL)
    include(cmake/Install.cmake)
endif()

if(SEEDED_MAZE_TESTS)
    enable_language(C CXX)
    enable_testing()
    add_subdirectory(c-tests)
endif()
