// Loads a shared object, as Python loads an extension, and calls its main.
#include <dlfcn.h>
#include <stdio.h>

int main(int argc, char** argv) {
  void* plugin = dlopen(argv[1], RTLD_NOW | RTLD_LOCAL);
  int (*plugin_main)(int, char**) = NULL;
  if (plugin != NULL) *(void**)&plugin_main = dlsym(plugin, "main");
  if (plugin_main == NULL) return fprintf(stderr, "%s\n", dlerror()), 1;
  return plugin_main(argc - 1, argv + 1);
}
