// The native methods of JniEdges.java.
#include <jni.h>
#include <pthread.h>
#include <sys/resource.h>

static long peak_kib(void) {
  struct rusage use;
  getrusage(RUSAGE_SELF, &use);
  return use.ru_maxrss;
}

JNIEXPORT jobject Java_JniEdges_findByDescriptor(JNIEnv* env, jclass self) {
  return (*env)->FindClass(env, "Ljava/lang/String;");
}

JNIEXPORT jint Java_JniEdges_shadowedField(JNIEnv* env, jclass self, jobject child) {
  jfieldID id = (*env)->GetFieldID(env, (*env)->GetObjectClass(env, child), "value", "I");
  return id ? (*env)->GetIntField(env, child, id) : -1;
}

JNIEXPORT jlong Java_JniEdges_churnLocals(JNIEnv* env, jclass self, jint count) {
  long before = peak_kib();
  for (int i = 0; i < count; i++) (*env)->DeleteLocalRef(env, (*env)->NewLocalRef(env, self));
  return peak_kib() - before;
}

JNIEXPORT jlong Java_JniEdges_churnWeak(JNIEnv* env, jclass self, jobject held, jint count) {
  jweak weak = (*env)->NewWeakGlobalRef(env, held);
  long before = peak_kib();
  for (int i = 0; i < count; i++) (*env)->IsSameObject(env, weak, NULL);
  return peak_kib() - before;
}

// The usual way to attach a library's own threads: a key's destructor detaches.
static JavaVM* vm;
static jclass owner;
static pthread_key_t key;
static int status = 99;
static void detach(void* unused) { status = (*vm)->DetachCurrentThread(vm); }
static void* work(void* unused) {
  JNIEnv* env;
  (*vm)->AttachCurrentThread(vm, (void**)&env, NULL);
  pthread_setspecific(key, env);
  (*env)->CallStaticVoidMethod(env, owner, (*env)->GetStaticMethodID(env, owner, "callback", "()V"));
  return NULL;
}
JNIEXPORT jint Java_JniEdges_detachInDestructor(JNIEnv* env, jclass self) {
  (*env)->GetJavaVM(env, &vm);
  owner = (*env)->NewGlobalRef(env, self);
  pthread_key_create(&key, detach);
  for (int i = 0; i < 3; i++) {
    pthread_t thread;
    pthread_create(&thread, NULL, work, NULL);
    pthread_join(thread, NULL);
  }
  return status;
}

JNIEXPORT jint Java_JniEdges_negativeFrame(JNIEnv* env, jclass self) {
  return (*env)->PushLocalFrame(env, -1);
}
JNIEXPORT jint Java_JniEdges_monitorEnterNull(JNIEnv* env, jclass self) {
  jint result = (*env)->MonitorEnter(env, NULL);
  (*env)->ExceptionClear(env);
  return result;
}
JNIEXPORT jint Java_JniEdges_emptyRegion(JNIEnv* env, jclass self, jintArray array) {
  return (*env)->GetIntArrayRegion(env, array, 2, 0, NULL), 0;
}

// JNI forbids this, but HotSpot keeps the exception.
JNIEXPORT jint Java_JniEdges_callWithPending(JNIEnv* env, jclass self) {
  jmethodID id = (*env)->GetStaticMethodID(env, self, "catcher", "()V");
  (*env)->ThrowNew(env, (*env)->FindClass(env, "java/lang/IllegalStateException"), "pending");
  (*env)->CallStaticVoidMethod(env, self, id);
  return 1;
}
JNIEXPORT jint Java_JniEdges_criticalThenString(JNIEnv* env, jclass self, jbyteArray array, jstring text) {
  void* bytes = (*env)->GetPrimitiveArrayCritical(env, array, NULL);
  const jchar* units = (*env)->GetStringCritical(env, text, NULL);
  jint first = units[0];
  (*env)->ReleasePrimitiveArrayCritical(env, array, bytes, 0);
  (*env)->ReleaseStringCritical(env, text, units);
  return first;
}
JNIEXPORT jint Java_JniEdges_utfOfNull(JNIEnv* env, jclass self) {
  return (*env)->NewStringUTF(env, NULL) == NULL;
}

// JNI asks a thread to detach. HotSpot lives on if a daemon does not.
static void* work_and_vanish(void* unused) {
  JNIEnv* env;
  (*vm)->AttachCurrentThreadAsDaemon(vm, (void**)&env, NULL);
  (*env)->CallStaticVoidMethod(env, owner, (*env)->GetStaticMethodID(env, owner, "callback", "()V"));
  return NULL;
}
JNIEXPORT void Java_JniEdges_neverDetach(JNIEnv* env, jclass self) {
  (*env)->GetJavaVM(env, &vm);
  owner = (*env)->NewGlobalRef(env, self);
  pthread_t thread;
  pthread_create(&thread, NULL, work_and_vanish, NULL);
  pthread_join(thread, NULL);
}
