set(catalogues ${CMAKE_CURRENT_SOURCE_DIR}/gcnscope_de.ts ${CMAKE_CURRENT_SOURCE_DIR}/gcnscope_zh_CN.ts)

qt_add_translation(compiled ${catalogues} OPTIONS -silent)
gcnscope_add_resources(translations PREFIX translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

# Collects the source's tr() strings into the catalogues.
add_custom_target(update_translations
    COMMAND env LUPDATE=$<TARGET_FILE:Qt6::lupdate> ${CMAKE_CURRENT_SOURCE_DIR}/update ${catalogues}
)
