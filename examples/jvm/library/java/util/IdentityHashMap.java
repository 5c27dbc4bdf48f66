package java.util;

public class IdentityHashMap<K, V> extends HashMap<K, V> {
  int hash(Object key) { return System.identityHashCode(key); }
  boolean same(Object key, Object other) { return key == other; }
}
