package java.lang;

/** Only a name in a constructor of Thread, which ignores it. */
public class ThreadGroup {}
