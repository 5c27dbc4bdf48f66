package java.lang;

public final class Class<T> {
  private long klass; // The VM's own record of the class.
  private String name;
  private T[] constants;
  private Class() {}
  static native Class<?> primitive(char descriptor);
  public static native Class<?> forName(String name) throws ClassNotFoundException;
  private native String externalName();
  private native String innerName();
  private native T[] enumValues();
  public native boolean isAssignableFrom(Class<?> other);
  public native Class<? super T> getSuperclass();
  public native Class<?>[] getInterfaces();
  public native Class<?> getComponentType();
  public native int getModifiers();
  public native boolean isPrimitive();
  public native boolean desiredAssertionStatus();
  public String getName() { return name != null ? name : (name = externalName()); }
  public String getSimpleName() {
    if (isArray()) return getComponentType().getSimpleName() + "[]";
    String inner = innerName();
    return inner != null ? inner : getName().substring(getName().lastIndexOf('.') + 1);
  }
  public String getTypeName() { return isArray() ? getComponentType().getTypeName() + "[]" : getName(); }
  public String getCanonicalName() {
    return getTypeName().matches(".*\\$\\d.*") ? null : getTypeName().replace('$', '.');
  }
  public String getPackageName() { return getName().substring(0, Math.max(0, getName().lastIndexOf('.'))); }
  public Class<?> componentType() { return getComponentType(); }
  public boolean isInstance(Object value) { return value != null && isAssignableFrom(value.getClass()); }
  public boolean isArray() { return getComponentType() != null; }
  public boolean isInterface() { return (getModifiers() & 0x200) != 0; }
  public boolean isEnum() { return (Object) getSuperclass() == Enum.class; }
  public boolean isRecord() { return (Object) getSuperclass() == Record.class; }
  public boolean isAnonymousClass() { return "".equals(innerName()); }
  public T cast(Object value) {
    if (value != null && !isInstance(value))
      throw new ClassCastException("Cannot cast " + value.getClass().getName() + " to " + getName());
    return (T) value;
  }
  public T[] getEnumConstants() {
    if (!isEnum()) return null;
    if (constants == null) constants = enumValues();
    return constants.clone();
  }
  public String toString() {
    return (isPrimitive() ? "" : isInterface() ? "interface " : "class ") + getName();
  }
  public <U> Class<? extends U> asSubclass(Class<U> type) {
    if (!type.isAssignableFrom(this)) throw new ClassCastException(toString()); return (Class<? extends U>) this;
  }
  public boolean isSynthetic() { return getName().contains("$$Lambda"); }
}
