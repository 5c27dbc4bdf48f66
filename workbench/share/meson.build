install_man('minispot.1')
install_data('minispot.bash', rename: 'minispot', install_dir: get_option('datadir') / 'bash-completion/completions')
install_subdir('rules', install_dir: get_option('datadir') / 'minispot')
