# What `cmake --install` installs, and the Debian package of the same files.
# No installed file names the prefix, so it can be chosen when installing, and moved afterwards.

set(programs gcnscope gcnscope-cli)
set(data ${CMAKE_INSTALL_DATADIR})
# These honour SOURCE_DATE_EPOCH.
string(TIMESTAMP date "%Y-%m-%d" UTC)
string(TIMESTAMP mail_date "%a, %d %b %Y 00:00:00 +0000" UTC)

set_target_properties(${programs} gcnscope-worker PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
set_target_properties(gcnscope PROPERTIES INSTALL_RPATH $ORIGIN)
install(TARGETS ${programs} gcnscope-worker DESTINATION ${private_folder})

# gcnscope_describe(PROGRAM FORMAT TEMPLATE DESTINATION) fills in TEMPLATE with what the program says of its options.
function(gcnscope_describe program format template destination)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/described/${program}.${format})
    add_custom_command(OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -D path=$<TARGET_FILE:${program}> -D format=${format} -D template=${template}
            -D output=${output} -D version=${PROJECT_VERSION} -D date=${date} -P Describe.cmake
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
        DEPENDS ${program} ${template} Describe.cmake
        VERBATIM)
    target_sources(product PRIVATE ${output})
    cmake_path(GET destination PARENT_PATH folder)
    cmake_path(GET destination FILENAME name)
    install(FILES ${output} DESTINATION ${folder} RENAME ${name})
endfunction()

# All that is installed, without the tests.
add_custom_target(product ALL DEPENDS ${programs})

file(RELATIVE_PATH from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/gcnscope)
foreach(program IN LISTS programs)
    file(CREATE_LINK ${from_bin}/${program} ${CMAKE_CURRENT_BINARY_DIR}/${program} SYMBOLIC)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program} TYPE BIN)
    gcnscope_describe(${program} man ${program}.1.in ${CMAKE_INSTALL_MANDIR}/man1/${program}.1)
    gcnscope_describe(${program} bash completion/bash.in ${data}/bash-completion/completions/${program})
    gcnscope_describe(${program} zsh completion/zsh.in ${data}/zsh/site-functions/_${program})
    gcnscope_describe(${program} fish completion/fish.in ${data}/fish/vendor_completions.d/${program}.fish)
endforeach()

install(FILES gcnscope.desktop DESTINATION ${data}/applications)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/gcnscope.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES gcnscope.mime.xml DESTINATION ${data}/mime/packages RENAME gcnscope.xml)
install(FILES invalid.gcnscope.gcnscope.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ${PROJECT_SOURCE_DIR}/README.md copyright TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC FILES_MATCHING PATTERN *.md PATTERN *.png)

cmake_host_system_information(RESULT release QUERY DISTRIB_VERSION_ID)
set(debian_version ${PROJECT_VERSION}+deb${release})
set(maintainer "The gcnscope developers <developers@gcnscope.invalid>")
configure_file(debian/Package.cmake.in DebianPackage.cmake @ONLY)
configure_file(debian/changelog.in changelog @ONLY NO_SOURCE_PERMISSIONS)
