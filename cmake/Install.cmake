# Installs the headers, the libraries, the notices, the examples, the CMake package and the
# pkg-config file. Each finds the others by a relative path, so the prefix can be moved.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(DIRECTORY include/ TYPE INCLUDE)
set(documents_dir "${CMAKE_INSTALL_DATADIR}/doc/seeded-maze")
install(FILES LICENSE cmake/THIRD-PARTY-NOTICES.txt DESTINATION "${documents_dir}")
install(DIRECTORY examples DESTINATION "${documents_dir}")
install(FILES "${PROJECT_BINARY_DIR}/${static_file}" TYPE LIB)
if(import_file)
    install(PROGRAMS "${PROJECT_BINARY_DIR}/${shared_file}" TYPE BIN)
    install(FILES "${PROJECT_BINARY_DIR}/${import_file}" TYPE LIB)
elseif(shared_file)
    install(PROGRAMS "${PROJECT_BINARY_DIR}/${shared_file}" TYPE LIB)
    if(NOT shared_file STREQUAL cargo_shared_file)
        install(FILES "${PROJECT_BINARY_DIR}/${cargo_shared_file}" TYPE LIB)
    endif()
endif()

set(generated_dir "${PROJECT_BINARY_DIR}/package")
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/SeededMaze")
configure_package_config_file(
    cmake/SeededMazeConfig.cmake.in
    "${generated_dir}/SeededMazeConfig.cmake"
    INSTALL_DESTINATION "${package_dir}"
    PATH_VARS CMAKE_INSTALL_INCLUDEDIR CMAKE_INSTALL_LIBDIR CMAKE_INSTALL_BINDIR
    NO_SET_AND_CHECK_MACRO
)
write_basic_package_version_file(
    "${generated_dir}/SeededMazeConfigVersion.cmake"
    COMPATIBILITY SameMajorVersion
)
install(
    FILES
        cmake/SeededMazeImport.cmake
        "${generated_dir}/SeededMazeConfig.cmake"
        "${generated_dir}/SeededMazeConfigVersion.cmake"
    DESTINATION "${package_dir}"
)

file(
    RELATIVE_PATH
    pc_to_include_dir
    "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig"
    "${CMAKE_INSTALL_FULL_INCLUDEDIR}"
)
set(pc_library seeded_maze)
if(import_file MATCHES "^(.*)\\.lib$")
    set(pc_library ${CMAKE_MATCH_1})
endif()
list(TRANSFORM system_libraries PREPEND -l OUTPUT_VARIABLE pc_system_libraries)
list(APPEND pc_system_libraries ${link_options})
list(JOIN pc_system_libraries " " pc_system_libraries)
configure_file(cmake/seeded_maze.pc.in "${generated_dir}/seeded_maze.pc" @ONLY)
install(FILES "${generated_dir}/seeded_maze.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
