# Each test builds game/ as a project of its own, which takes the library in one of the ways that
# users do, and runs its programs.

set(prefix "${CMAKE_CURRENT_BINARY_DIR}/moved prefix")

if(CMAKE_CROSSCOMPILING)
    # The toolchain file searches only its own root, so the package's folder is named.
    set(toolchain
        "-DCMAKE_TOOLCHAIN_FILE=${CMAKE_TOOLCHAIN_FILE}"
        "-DCMAKE_CROSSCOMPILING_EMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}"
        "-DCMAKE_EXE_LINKER_FLAGS=${CMAKE_EXE_LINKER_FLAGS}"
        "-DSeededMaze_DIR=${prefix}/${package_dir}"
    )
else()
    set(toolchain "-DCMAKE_C_COMPILER=${CMAKE_C_COMPILER}")
endif()

# gersemi: off
add_test(
    NAME consumer_install
    COMMAND "${CMAKE_COMMAND}" "-DBUILD_DIR=${PROJECT_BINARY_DIR}" -DCONFIG=$<CONFIG>
        "-DPREFIX=${prefix}" -P "${CMAKE_CURRENT_SOURCE_DIR}/InstallAndMove.cmake"
)
set_tests_properties(consumer_install PROPERTIES FIXTURES_SETUP prefix LABELS consumer)

function(add_consumer_test name way generator)
    add_test(
        NAME consumer_${name}
        COMMAND "${CMAKE_CTEST_COMMAND}" -C Debug
            --build-and-test "${CMAKE_CURRENT_SOURCE_DIR}/game" "${CMAKE_CURRENT_BINARY_DIR}/${name}"
            --build-generator "${generator}"
            --build-options -DWAY=${way} ${toolchain}
                "-DCMAKE_PREFIX_PATH=${prefix}" "-DCHECKOUT=${PROJECT_SOURCE_DIR}"
                "-DSEEDED_MAZE_CARGO_TARGET_DIR=${SEEDED_MAZE_CARGO_TARGET_DIR}"
                "-DPKG_CONFIG_EXECUTABLE=${PKG_CONFIG_EXECUTABLE}" --no-warn-unused-cli
            --test-command "${CMAKE_CTEST_COMMAND}" -C Debug --output-on-failure --no-tests=error
    )
    set_tests_properties(consumer_${name} PROPERTIES FIXTURES_REQUIRED prefix LABELS consumer)
endfunction()
# gersemi: on

add_consumer_test(find_package find_package "${CMAKE_GENERATOR}")
add_consumer_test(add_subdirectory add_subdirectory "${CMAKE_GENERATOR}")
if(CMAKE_CROSSCOMPILING)
    # The other ways differ in nothing that depends on the platform.
    return()
endif()
add_consumer_test(fetch_content fetch_content "${CMAKE_GENERATOR}")
if(CMAKE_GENERATOR STREQUAL Ninja)
    add_consumer_test(multi_config add_subdirectory "Ninja Multi-Config")
endif()
if(NOT WIN32)
    find_package(PkgConfig)
    add_consumer_test(pkg_config pkg_config "${CMAKE_GENERATOR}")
endif()
