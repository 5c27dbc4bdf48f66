package java.lang.invoke;

/** javac needs this name to compile a lambda. The VM links lambdas by itself. */
public final class LambdaMetafactory {
  public static native CallSite metafactory(MethodHandles.Lookup caller, String name, MethodType factory,
      MethodType erased, MethodHandle target, MethodType instantiated);
}
