# Adds the targets seeded_maze_build_shared and seeded_maze_build_static, which call cargo and copy
# its libraries to the top of the build tree. Every configuration gets the same optimised Rust.

set(cargo_features "")
if(NOT (SEEDED_MAZE_JSON AND SEEDED_MAZE_PICTURES))
    set(cargo_features --no-default-features)
    if(SEEDED_MAZE_JSON)
        list(APPEND cargo_features --features json)
    elseif(SEEDED_MAZE_PICTURES)
        list(APPEND cargo_features --features pictures)
    endif()
endif()

# Adds a target that builds one crate type. Cargo decides what is out of date, so it always runs.
#
#   FILES        The files that cargo makes
#   COPIES       The names of their copies
#   RUSTC_FLAGS  Options for this crate alone
function(seeded_maze_add_build target crate_type profile)
    cmake_parse_arguments(PARSE_ARGV 3 arg "" "" "FILES;COPIES;RUSTC_FLAGS")

    set(built_dir "${SEEDED_MAZE_PREBUILT_DIR}")
    set(commands "")
    if(NOT built_dir)
        set(built_dir "${SEEDED_MAZE_CARGO_TARGET_DIR}/${rust_target}/${profile}")
        # gersemi: off
        set(commands
            COMMAND "${SEEDED_MAZE_CARGO}" rustc --locked --lib --package seeded-maze-c
                ${cargo_features}
                --crate-type ${crate_type} --profile ${profile} --target ${rust_target}
                --target-dir "${SEEDED_MAZE_CARGO_TARGET_DIR}" -- ${arg_RUSTC_FLAGS}
        )
        # gersemi: on
    endif()

    list(TRANSFORM arg_FILES PREPEND "${built_dir}/")
    list(TRANSFORM arg_COPIES PREPEND "${PROJECT_BINARY_DIR}/")
    foreach(built copy IN ZIP_LISTS arg_FILES arg_COPIES)
        list(
            APPEND commands
            COMMAND
            "${CMAKE_COMMAND}"
            -E
            copy_if_different
            "${built}"
            "${copy}"
        )
    endforeach()

    # Unless it installs them, a parent project builds only the library that it links.
    set(by_default "")
    if(PROJECT_IS_TOP_LEVEL OR SEEDED_MAZE_INSTALL)
        set(by_default ALL)
    endif()
    add_custom_target(
        ${target}
        ${by_default} ${commands}
        BYPRODUCTS ${arg_COPIES}
        WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
        COMMENT "Building seeded-maze (${crate_type})"
        VERBATIM
    )
endfunction()

seeded_maze_add_build(
    seeded_maze_build_static
    staticlib
    static
    FILES ${static_file}
    COPIES ${static_file}
)

if(NOT shared_file)
    return()
endif()

# These are passed here, since from a build script they would reach every crate that uses ours.
set(link_flags "")
if(shared_link_option)
    list(APPEND link_flags -Clink-arg=-Wl,${shared_link_option})
endif()
if(CMAKE_CROSSCOMPILING AND NOT rust_target MATCHES "-msvc$")
    list(APPEND link_flags "-Clinker=${CMAKE_C_COMPILER}")
    if(CMAKE_C_COMPILER_TARGET)
        list(APPEND link_flags "-Clink-arg=--target=${CMAKE_C_COMPILER_TARGET}")
    endif()
    if(CMAKE_SYSROOT)
        list(APPEND link_flags "-Clink-arg=--sysroot=${CMAKE_SYSROOT}")
    endif()
endif()

seeded_maze_add_build(
    seeded_maze_build_shared
    cdylib
    release
    FILES ${cargo_shared_file} ${import_file}
    COPIES ${shared_file} ${import_file}
    RUSTC_FLAGS ${link_flags} ${SEEDED_MAZE_RUSTC_FLAGS}
)

# Lets a linker find the library as -lseeded_maze.
if(NOT shared_file STREQUAL cargo_shared_file)
    file(CREATE_LINK ${shared_file} "${PROJECT_BINARY_DIR}/${cargo_shared_file}" SYMBOLIC)
endif()
