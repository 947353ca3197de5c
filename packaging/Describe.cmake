# Writes `template` to `output`, with what the program at `path` says of its options in `format`.

execute_process(COMMAND ${path} --describe ${format}
    OUTPUT_VARIABLE described OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
cmake_path(GET path FILENAME program)
string(MAKE_C_IDENTIFIER ${program} identifier)
configure_file(${template} ${output} @ONLY)
file(TOUCH ${output})
