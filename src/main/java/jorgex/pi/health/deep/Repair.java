package jorgex.pi.health.deep;

import java.util.function.Consumer;
import jorgex.pi.change.Draft;

/**
 * The one right answer to a finding, as the steps of a plan.
 *
 * @param label what it does, fit for a button: "Delete the comma"
 */
public record Repair(String label, Consumer<Draft> steps) {}
