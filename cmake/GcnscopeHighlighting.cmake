# gcnscope::highlighting is KSyntaxHighlighting for Qt 6.
#
# Debian 12 packages it only for Qt 5, but its Qt Creator carries a Qt 6 build that fits the same
# headers. There, ./dev unpacks those two under build/deps, and an installed copy carries the library.

add_library(gcnscope_highlighting INTERFACE)
add_library(gcnscope::highlighting ALIAS gcnscope_highlighting)

find_package(KF6SyntaxHighlighting QUIET)
if(KF6SyntaxHighlighting_FOUND)
    target_link_libraries(gcnscope_highlighting INTERFACE KF6::SyntaxHighlighting)
    return()
endif()

set(unpacked ${PROJECT_SOURCE_DIR}/build/deps/syntax-highlighting/usr)
set(library ${unpacked}/lib/${CMAKE_LIBRARY_ARCHITECTURE}/qtcreator/libKSyntaxHighlighting.so.9)
set(headers ${unpacked}/include/KF5/KSyntaxHighlighting)
if(NOT EXISTS ${library} OR NOT EXISTS ${headers})
    message(FATAL_ERROR "KSyntaxHighlighting for Qt 6 is missing. Install KF6's, or run ./dev build.")
endif()
target_include_directories(gcnscope_highlighting SYSTEM INTERFACE ${headers} ${headers}/KSyntaxHighlighting)
target_link_libraries(gcnscope_highlighting INTERFACE ${library} Qt6::Gui)

file(REAL_PATH ${library} library_file)
install(FILES ${library_file} DESTINATION ${private_folder} RENAME libKSyntaxHighlighting.so.9)
install(FILES ${unpacked}/share/doc/qtcreator/copyright TYPE DOC RENAME KSyntaxHighlighting.copyright)
