// invocation LIBJVM CASE makes a VM through the invocation API, in one of several ways.
#include <dlfcn.h>
#include <jni.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static JavaVM* vm;
static JNIEnv* env;
static jint (*create)(JavaVM**, void**, void*);
static int printed;
static void on_exit_hook(jint code) { printf("exit hook: %d\n", code); }
static jint on_print(FILE* file, const char* format, va_list values) { return printed = 1; }
static jint start(int count, JavaVMOption* options, jboolean lenient) {
  JavaVMInitArgs args = {JNI_VERSION_1_8, count, options, lenient};
  return create(&vm, (void**)&env, &args);
}
static void* make_and_leave(void* unused) {
  printf("create: %d\n", start(0, NULL, 0));
  printf("detach: %d\n", (*vm)->DetachCurrentThread(vm));
  return NULL;
}

int main(int argc, char** argv) {
  setbuf(stdout, NULL);
  alarm(25);
  create = dlsym(dlopen(argv[1], RTLD_NOW | RTLD_GLOBAL), "JNI_CreateJavaVM");
  if (!strcmp(argv[2], "exit")) {
    start(1, &(JavaVMOption){"exit", on_exit_hook}, 0);
    jclass system = (*env)->FindClass(env, "java/lang/System");
    (*env)->CallStaticVoidMethod(env, system, (*env)->GetStaticMethodID(env, system, "exit", "(I)V"), 7);
  } else if (!strcmp(argv[2], "vfprintf")) {
    start(2, (JavaVMOption[]){{"vfprintf", on_print}, {"-XX:+NoSuchFlag"}}, 0);
    printf("vfprintf hook called: %d\n", printed);
  } else if (!strcmp(argv[2], "retry")) {
    printf("bad option: %d\n", start(1, &(JavaVMOption){"-XX:+NoSuchFlag"}, 0));
    printf("second try: %d\n", start(0, NULL, 0));
  } else if (!strcmp(argv[2], "lenient")) {
    printf("create: %d\n", start(2, (JavaVMOption[]){{"-Xnosuch"}, {"_nosuch"}}, 1));
  } else {  // One thread makes the VM and ends. Another uses and destroys it.
    pthread_t maker;
    pthread_create(&maker, NULL, make_and_leave, NULL);
    pthread_join(maker, NULL);
    printf("attach: %d\n", (*vm)->AttachCurrentThread(vm, (void**)&env, NULL));
    jclass system = (*env)->FindClass(env, "java/lang/System");
    (*env)->CallStaticVoidMethod(env, system, (*env)->GetStaticMethodID(env, system, "gc", "()V"));
    puts("collected");
    printf("destroy: %d\n", (*vm)->DestroyJavaVM(vm));
  }
}
