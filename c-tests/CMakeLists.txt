set(SEEDED_MAZE_TEST_LAUNCHER
    "${CMAKE_CROSSCOMPILING_EMULATOR}"
    CACHE STRING
    "A command that runs each test program, such as an emulator or valgrind"
)

set(CMAKE_C_STANDARD 99)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
if(MSVC)
    add_compile_options(/W4 /WX /utf-8)
    add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Werror)
    link_libraries(m)
endif()
if(WIN32)
    # Beside the DLL. The generator expression stops a folder per configuration being added.
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>")
endif()
if(TARGET SeededMaze::seeded_maze)
    set(library SeededMaze::seeded_maze)
else()
    set(library SeededMaze::seeded_maze_static)
endif()

add_custom_target(seeded_maze_test_programs)

# Builds a program and runs it as a test, passing it any further arguments.
function(add_program_test name source)
    add_executable(${name} "${source}")
    add_dependencies(seeded_maze_test_programs ${name})
    add_test(NAME ${name} COMMAND ${SEEDED_MAZE_TEST_LAUNCHER} $<TARGET_FILE:${name}> ${ARGN})
    set_tests_properties(${name} PROPERTIES LABELS program TIMEOUT 600)
endfunction()

# The same, for a program that links the library: the shared one, where there is one.
function(add_library_test name source)
    add_program_test(${name} "${source}" ${ARGN})
    target_link_libraries(${name} PRIVATE ${library})
endfunction()

set(examples "${PROJECT_SOURCE_DIR}/examples")
file(GLOB sources CONFIGURE_DEPENDS test_*.c test_*.cpp "${examples}/*.c" "${examples}/*.cpp")
foreach(source IN LISTS sources)
    get_filename_component(name "${source}" NAME_WE)
    add_library_test(${name} "${source}")
endforeach()

# Linked statically, the library's calls of malloc can be counted.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND SEEDED_MAZE_INSTALL AND NOT CMAKE_CROSSCOMPILING)
    add_program_test(allocator_static test_allocator.c)
    target_compile_definitions(allocator_static PRIVATE COUNTS_SYSTEM_CALLS)
    target_link_libraries(allocator_static PRIVATE SeededMaze::seeded_maze_static)
    target_link_options(
        allocator_static
        PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=posix_memalign
    )
endif()

if(EMSCRIPTEN)
    # It throws, and Emscripten drops every `catch` unless it is told the exception mode.
    target_compile_options(test_cpp_allocator PRIVATE ${exception_mode})
endif()

option(SEEDED_MAZE_TEST_DETOUR "Run the example that feeds Detour, which must be installed" OFF)
if(SEEDED_MAZE_TEST_DETOUR)
    find_path(DETOUR_HEADERS DetourNavMesh.h PATH_SUFFIXES recastnavigation REQUIRED)
    add_library_test(detour "${examples}/detour/detour.cpp")
    target_include_directories(detour SYSTEM PRIVATE "${DETOUR_HEADERS}")
    target_link_libraries(detour PRIVATE Detour)
endif()

# The release's C++ programs, unchanged, against today's headers.
add_library_test(released_cpp_test released/test_cpp.cpp)
add_library_test(released_cpp_level released/level.cpp)

# The C++ header must work as engines build it.
foreach(name test_cpp released_cpp_test)
    if(MSVC)
        target_compile_options(${name} PRIVATE /EHs-c- /GR- /D_HAS_EXCEPTIONS=0)
    else()
        target_compile_options(${name} PRIVATE -fno-exceptions -fno-rtti -Wconversion)
    endif()
endforeach()

# Hidden padding in the header's structs would hold bytes that differ from run to run.
if(NOT MSVC AND CMAKE_SIZEOF_VOID_P EQUAL 8)
    target_compile_options(first_maze PRIVATE -Wpadded)
endif()

configure_file("${examples}/first_maze.c" first_maze.cpp COPYONLY)
add_library_test(first_maze_as_cpp "${CMAKE_CURRENT_BINARY_DIR}/first_maze.cpp")

add_library_test(released_game abi/released_game.c)

if(TARGET SeededMaze::seeded_maze)
    # Nothing may link the library into this program, or it would never be unloaded.
    add_program_test(reload reload.c $<TARGET_FILE:SeededMaze::seeded_maze>)
    add_dependencies(reload seeded_maze_build_shared)
    target_include_directories(reload PRIVATE "${PROJECT_SOURCE_DIR}/include")
    target_link_libraries(reload PRIVATE ${CMAKE_DL_LIBS})
else()
    message(NOTICE "Leaving out the test `reload`: there is no shared library here for dlopen.")
endif()

if(SEEDED_MAZE_INSTALL AND (EMSCRIPTEN OR NOT CMAKE_CROSSCOMPILING))
    add_subdirectory(consumer)
endif()
