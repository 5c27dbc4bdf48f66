package java.lang.invoke;

/** javac needs this name to compile a lambda. The VM links lambdas by itself. */
public final class MethodHandle {}
