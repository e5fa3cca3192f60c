# Installs BUILD_DIR in one place and moves it to PREFIX, so that any absolute path breaks.
set(first_prefix "${CMAKE_CURRENT_BINARY_DIR}/first-prefix")
file(REMOVE_RECURSE "${first_prefix}" "${PREFIX}")
execute_process(
    COMMAND
        "${CMAKE_COMMAND}" --install "${BUILD_DIR}" --config "${CONFIG}" --prefix "${first_prefix}"
    COMMAND_ERROR_IS_FATAL ANY
)
file(RENAME "${first_prefix}" "${PREFIX}")

foreach(document LICENSE THIRD-PARTY-NOTICES.txt examples/first_maze.c examples/kits/dungeon.json)
    if(NOT EXISTS "${PREFIX}/share/doc/seeded-maze/${document}")
        message(FATAL_ERROR "The install lacks ${document}")
    endif()
endforeach()
