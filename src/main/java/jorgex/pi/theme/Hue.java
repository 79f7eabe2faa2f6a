package jorgex.pi.theme;

/**
 * The colours of one hue in Björn Ottosson's Oklab, and the two ways to pick one of them: OKLCH and OKHSL. The constants
 * are those that define these spaces.
 *
 * @param a the hue as a unit vector, with {@code b}
 */
record Hue(double a, double b) {
    private static final double[][] CONES_FROM_AB = {
        {0.3963377774, 0.2158037573}, {-0.1055613458, -0.0638541728}, {-0.0894841775, -1.2914855480}
    };
    private static final double[][] CHANNELS_FROM_CONES = {
        {4.076741636076, -3.307711539258, 0.230969903182},
        {-1.268437973285, 2.609757349288, -0.341319376003},
        {-0.004196076139, -0.703418617936, 1.707614694075}
    };
    /** For each channel, a polynomial in a and b for the saturation at which it falls to zero. */
    private static final double[][] SATURATION_ESTIMATES = {
        {1.19086277, 1.76576728, 0.59662641, 0.75515197, 0.56771245},
        {0.73956515, -0.45954404, 0.08285427, 0.12541073, -0.14503204},
        {1.35733652, -0.00915799, -1.1513021, -0.50559606, 0.00692167}
    };

    private static final double GAMUT_TOLERANCE = 1e-7;
    private static final int HALVINGS = 20;
    private static final double MIDDLE_SATURATION = 0.8;

    static Hue ofDegrees(double degrees) {
        double angle = Math.toRadians(degrees % 360);
        return new Hue(Math.cos(angle), Math.sin(angle));
    }

    /** A colour that sRGB lacks keeps its lightness and loses chroma, as in Pi. */
    Rgb oklch(double lightness, double chroma) {
        double fitting = fits(lightness, chroma) ? chroma : 0;
        double stride = chroma - fitting;
        for (int halving = 0; halving < HALVINGS; halving++) {
            stride /= 2;
            fitting += fits(lightness, fitting + stride) ? stride : 0;
        }
        return rgb(lightness, fitting);
    }

    Rgb okhsl(double saturation, double perceived) {
        double lightness = perceived * (perceived + 0.206) / (1.206 / 1.03 * (perceived + 0.03));
        return rgb(lightness, lightness > 0 && lightness < 1 ? chroma(saturation, lightness) : 0);
    }

    /** Saturation runs along two curves: from grey to a middle chroma, and from there to the edge of sRGB. */
    private double chroma(double saturation, double lightness) {
        double slope = greatestSaturation();
        double cusp =
                Math.cbrt(1 / Math.max(channel(0, 1, slope), Math.max(channel(1, 1, slope), channel(2, 1, slope))));
        double triangle = slope * Math.min(lightness, cusp * (1 - lightness) / (1 - cusp));
        double edge = lightness <= cusp ? triangle : triangle + bulge(lightness, triangle);
        double start = softMinimum(0.4 * lightness, 0.8 * (1 - lightness), 2);
        double middle = 0.9 * edge / triangle * softMinimum(lightness * darkSlope(), (1 - lightness) * lightSlope(), 4);
        double rest = 1 - MIDDLE_SATURATION;
        if (saturation < MIDDLE_SATURATION) {
            return curve(saturation / MIDDLE_SATURATION, MIDDLE_SATURATION * start, middle);
        }
        double rise = rest * Math.pow(middle / MIDDLE_SATURATION, 2) / start;
        return middle + curve((saturation - MIDDLE_SATURATION) / rest, rise, edge - middle);
    }

    /** Runs from 0 to {@code end} as {@code share} runs to 1, and starts at the given slope. */
    private static double curve(double share, double slope, double end) {
        return share * slope / (1 - share + share * slope / end);
    }

    private static double softMinimum(double first, double second, int power) {
        return Math.pow(Math.pow(first, -power) + Math.pow(second, -power), -1.0 / power);
    }

    private double greatestSaturation() {
        int first = -1.8817031 * a - 0.80936501 * b > 1 ? 0 : 1.8144408 * a - 1.19445267 * b > 1 ? 1 : 2;
        double[] terms = SATURATION_ESTIMATES[first];
        double estimate = terms[0] + terms[2] * b + a * (terms[1] + terms[3] * a + terms[4] * b);
        return estimate - channel(first, 1, estimate) * gain(first, 1, estimate, 0);
    }

    /** How far past the triangle's upper side the first channel reaches 1. */
    private double bulge(double lightness, double chroma) {
        double nearest = Double.MAX_VALUE;
        for (int index = 0; index < 3; index++) {
            double gain = gain(index, lightness, chroma, 1);
            if (gain >= 0) {
                nearest = Math.min(nearest, (1 - channel(index, lightness, chroma)) * gain);
            }
        }
        return nearest;
    }

    /** Halley's method: the change of chroma for each unit that a channel lacks of its target. */
    private double gain(int index, double lightness, double chroma, double target) {
        double first = 3 * moment(index, lightness, chroma, 1);
        double second = 6 * moment(index, lightness, chroma, 2);
        return first / (first * first - (channel(index, lightness, chroma) - target) * second / 2);
    }

    private double darkSlope() {
        double cubic = -4.24894561 + 5.38770819 * b + 4.69891013 * a;
        double linear = -2.19557347 + 1.75198401 * b + a * (-2.13704948 - 10.02301043 * b + a * cubic);
        return 0.11516993 + 1 / (7.4477897 + 4.1590124 * b + a * linear);
    }

    private double lightSlope() {
        double cubic = 0.00299215 - 0.45399568 * b - 0.14661872 * a;
        double linear = 0.40370612 + 0.90148123 * b + a * (-0.27087943 + 0.6122399 * b + a * cubic);
        return 0.11239642 + 1 / (1.6132032 - 0.68124379 * b + a * linear);
    }

    private boolean fits(double lightness, double chroma) {
        boolean fits = true;
        for (int index = 0; index < 3; index++) {
            fits &= Math.abs(channel(index, lightness, chroma) - 0.5) <= 0.5 + GAMUT_TOLERANCE;
        }
        return fits;
    }

    private Rgb rgb(double lightness, double chroma) {
        return new Rgb(
                encoded(channel(0, lightness, chroma)),
                encoded(channel(1, lightness, chroma)),
                encoded(channel(2, lightness, chroma)));
    }

    /** Linear red, green or blue. */
    private double channel(int index, double lightness, double chroma) {
        return moment(index, lightness, chroma, 0);
    }

    /** A channel is a cubic in chroma. This is its derivative of some order, short of a constant factor. */
    private double moment(int index, double lightness, double chroma, int order) {
        double sum = 0;
        for (int cone = 0; cone < 3; cone++) {
            double slope = CONES_FROM_AB[cone][0] * a + CONES_FROM_AB[cone][1] * b;
            sum += CHANNELS_FROM_CONES[index][cone]
                    * Math.pow(slope, order)
                    * Math.pow(lightness + chroma * slope, 3 - order);
        }
        return sum;
    }

    private static int encoded(double linear) {
        double share = linear <= 0.0031308 ? 12.92 * linear : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055;
        return Math.clamp(Math.round(255 * share), 0, 255);
    }
}
