package java.util;

/** Its order is HashMap's, and not that of java's Hashtable. */
public class Hashtable<K, V> extends SynchronizedMap<K, V> {
  public Hashtable() { super(new HashMap<>()); }
  public Enumeration<K> keys() { return Collections.enumeration(keySet()); }
}
