# Defines SeededMaze::seeded_maze and SeededMaze::seeded_maze_static. The build tree and the
# installed package both call this, so their targets are alike.
function(seeded_maze_import)
    set(names
        INCLUDE_DIR
        LIBRARY_DIR
        RUNTIME_DIR
        SHARED_FILE
        SONAME
        IMPORT_FILE
        STATIC_FILE
    )
    cmake_parse_arguments(arg GLOBAL "${names}" "SYSTEM_LIBRARIES;LINK_OPTIONS" ${ARGN})
    set(scope "")
    if(arg_GLOBAL)
        set(scope GLOBAL)
    endif()

    add_library(SeededMaze::seeded_maze_static STATIC IMPORTED ${scope})
    set_target_properties(
        SeededMaze::seeded_maze_static
        PROPERTIES
            IMPORTED_LOCATION "${arg_LIBRARY_DIR}/${arg_STATIC_FILE}"
            INTERFACE_INCLUDE_DIRECTORIES "${arg_INCLUDE_DIR}"
            INTERFACE_LINK_LIBRARIES "${arg_SYSTEM_LIBRARIES}"
            INTERFACE_LINK_OPTIONS "${arg_LINK_OPTIONS}"
    )

    if(NOT arg_SHARED_FILE)
        return()
    endif()
    add_library(SeededMaze::seeded_maze SHARED IMPORTED ${scope})
    target_include_directories(SeededMaze::seeded_maze INTERFACE "${arg_INCLUDE_DIR}")
    if(arg_IMPORT_FILE)
        set_target_properties(
            SeededMaze::seeded_maze
            PROPERTIES
                IMPORTED_LOCATION "${arg_RUNTIME_DIR}/${arg_SHARED_FILE}"
                IMPORTED_IMPLIB "${arg_LIBRARY_DIR}/${arg_IMPORT_FILE}"
        )
    else()
        set_target_properties(
            SeededMaze::seeded_maze
            PROPERTIES
                IMPORTED_LOCATION "${arg_LIBRARY_DIR}/${arg_SHARED_FILE}"
                IMPORTED_SONAME "${arg_SONAME}"
        )
    endif()
endfunction()
