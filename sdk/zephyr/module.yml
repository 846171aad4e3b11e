name: lwc_ascon
build:
  cmake: zephyr
  kconfig: zephyr/Kconfig
