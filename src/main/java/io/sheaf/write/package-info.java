/** Insert, Update, Upsert and Delete. This package joins the stages in its subpackages. */
package io.sheaf.write;
