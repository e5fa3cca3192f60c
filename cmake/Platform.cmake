# Works out the Rust target, and what the libraries are called and need there:
#
#   rust_target         The target triple
#   cargo_shared_file   The shared library as cargo names it
#   shared_file         The shared library as programs load it; empty where there is none
#   soname              The name that programs record for it
#   import_file         Its import library, on Windows
#   shared_link_option  The linker option that sets the soname
#   static_file         The static library
#   system_libraries    What the static library needs
#   exception_mode      With Emscripten, the option that matches how Rust unwinds
#   link_options        What a program that links the static library needs

find_program(
    SEEDED_MAZE_CARGO
    cargo
    PATHS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin"
    NO_CMAKE_FIND_ROOT_PATH
    DOC "Rust's cargo"
)
if(NOT SEEDED_MAZE_CARGO)
    message(FATAL_ERROR "Building seeded-maze needs Rust's cargo. Install Rust, or use a C SDK.")
endif()

execute_process(
    COMMAND "${SEEDED_MAZE_CARGO}" -vV
    OUTPUT_VARIABLE cargo_version
    COMMAND_ERROR_IS_FATAL ANY
)

if(SEEDED_MAZE_RUST_TARGET)
    set(rust_target "${SEEDED_MAZE_RUST_TARGET}")
elseif(EMSCRIPTEN)
    set(rust_target wasm32-unknown-emscripten)
elseif(CMAKE_CROSSCOMPILING)
    message(FATAL_ERROR "Set SEEDED_MAZE_RUST_TARGET to the Rust target for ${CMAKE_SYSTEM_NAME}.")
else()
    string(REGEX MATCH "host: ([^\r\n]+)" host_line "${cargo_version}")
    set(rust_target "${CMAKE_MATCH_1}")
endif()

# As a subproject this file sees its parent's variables, so each is given a value.
set(cargo_shared_file "")
set(soname "")
set(import_file "")
set(shared_link_option "")
set(static_file libseeded_maze.a)
set(system_libraries "")
set(link_options "")

if(rust_target MATCHES "-windows-")
    set(cargo_shared_file seeded_maze.dll)
    set(import_file libseeded_maze.dll.a)
    set(system_libraries
        kernel32
        ntdll
        userenv
        ws2_32
        dbghelp
    )
    if(rust_target MATCHES "-msvc$")
        set(import_file seeded_maze.dll.lib)
        set(static_file seeded_maze.lib)
    endif()
elseif(rust_target MATCHES "-apple-darwin$")
    set(cargo_shared_file libseeded_maze.dylib)
    set(soname @rpath/${cargo_shared_file})
    set(shared_link_option -install_name,${soname})
elseif(rust_target MATCHES "-android")
    # Android loads only files that end in .so, and newer devices have 16 KB pages.
    set(cargo_shared_file libseeded_maze.so)
    set(soname ${cargo_shared_file})
    set(shared_link_option -soname,${soname},-z,max-page-size=16384)
    set(system_libraries dl log unwind m)
elseif(rust_target MATCHES "-emscripten$")
    # Panics unwind as exceptions do, which Rust left to JavaScript until 1.93.
    set(exception_mode -fwasm-exceptions)
    string(REGEX MATCH "release: ([0-9.]+)" release_line "${cargo_version}")
    if(CMAKE_MATCH_1 VERSION_LESS 1.93 AND NOT SEEDED_MAZE_PREBUILT_DIR)
        set(exception_mode -fexceptions)
    endif()
    # With a fixed heap, running out of memory would end the program.
    set(link_options ${exception_mode} -sALLOW_MEMORY_GROWTH)
elseif(NOT rust_target MATCHES "-apple-|^wasm") # These link statically only.
    set(cargo_shared_file libseeded_maze.so)
    set(soname ${cargo_shared_file}.${PROJECT_VERSION_MAJOR})
    set(shared_link_option -soname,${soname})
    set(system_libraries
        util
        rt
        pthread
        m
        dl
    )
endif()

if(soname MATCHES "^lib")
    set(shared_file ${soname})
else()
    set(shared_file "${cargo_shared_file}")
endif()
