package java.lang.reflect;

public final class Array {
  public static native Object newInstance(Class<?> element, int length);
  public static native int getLength(Object array);
  public static Object get(Object array, int i) {
    if (array instanceof Object[] a) return a[i];
    if (array instanceof int[] a) return a[i];
    if (array instanceof long[] a) return a[i];
    if (array instanceof double[] a) return a[i];
    if (array instanceof float[] a) return a[i];
    if (array instanceof char[] a) return a[i];
    if (array instanceof byte[] a) return a[i];
    if (array instanceof short[] a) return a[i];
    if (array instanceof boolean[] a) return a[i];
    throw new IllegalArgumentException("Argument is not an array");
  }
}
