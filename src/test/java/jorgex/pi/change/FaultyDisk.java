package jorgex.pi.change;

import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;

/** The real disk, until one chosen step. */
final class FaultyDisk implements InvocationHandler {
    enum Fault {
        /** That step fails, and later ones work. */
        ONCE,
        /** That step and all later ones fail, which leaves the disk as a kill would. */
        KILL
    }

    private final Fault fault;
    private final int faultyStep;
    private int steps;

    FaultyDisk(Fault fault, int faultyStep) {
        this.fault = fault;
        this.faultyStep = faultyStep;
    }

    static Disk of(InvocationHandler handler) {
        return (Disk) Proxy.newProxyInstance(Disk.class.getClassLoader(), new Class<?>[] {Disk.class}, handler);
    }

    static Object onTheRealDisk(Method step, Object[] arguments) throws Throwable {
        try {
            return step.invoke(new LocalDisk(), arguments);
        } catch (InvocationTargetException failure) {
            throw failure.getCause();
        }
    }

    boolean struck() {
        return steps >= faultyStep;
    }

    @Override
    public Object invoke(Object proxy, Method step, Object[] arguments) throws Throwable {
        steps++;
        if (steps == faultyStep && step.getName().equals("createLike")) {
            Files.copy((Path) arguments[0], (Path) arguments[1]);
        } else if (steps == faultyStep && step.getName().equals("create")) {
            Files.writeString((Path) arguments[0], "{\"half");
        }
        if (steps == faultyStep || (fault == Fault.KILL && struck())) {
            throw new IOException("No space left on device");
        }
        return onTheRealDisk(step, arguments);
    }
}
