# Brings the files that CPack has staged into line with Debian's policy.

set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
file(COPY ${CPACK_GCNSCOPE_CHANGELOG} DESTINATION ${share}/doc/gcnscope)
file(GLOB pages ${share}/man/man1/*.1)
execute_process(COMMAND gzip -9n ${pages} ${share}/doc/gcnscope/changelog COMMAND_ERROR_IS_FATAL ANY)
# Debian's zsh reads site-functions only under /usr/local.
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
# Debian has LLVM's libraries where the loader looks anyway.
file(RPATH_REMOVE FILE ${CPACK_TEMPORARY_DIRECTORY}/usr/libexec/gcnscope/gcnscope-worker)
