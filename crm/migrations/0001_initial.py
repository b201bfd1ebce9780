import uuid

import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import crm.models.refunds
import crm.models.shop


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Photo",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("origin", models.CharField(db_index=True, max_length=64)),
                ("file", models.FileField(upload_to="photos")),
                ("fingerprint", models.BinaryField()),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Product",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("sku", models.CharField(max_length=100, unique=True, verbose_name="SKU")),
                ("name", models.CharField(max_length=500)),
                ("category", models.CharField(blank=True, max_length=100)),
                ("final_sale", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="SandboxTransfer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("idempotency_key", models.UUIDField(unique=True)),
                ("payment_reference", models.CharField(max_length=500)),
                ("amount", models.PositiveBigIntegerField()),
                ("currency", models.CharField(max_length=3)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Shop",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(default="Our shop", max_length=100)),
                (
                    "colour",
                    models.CharField(
                        default="#4f46e5",
                        help_text="The chat widget's colour.",
                        max_length=7,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A#[0-9a-fA-F]{6}\\Z", "Write a colour such as #4f46e5."
                            )
                        ],
                    ),
                ),
                (
                    "origins",
                    models.TextField(
                        blank=True,
                        help_text="One a line, such as https://shop.example.com.",
                        validators=[crm.models.shop.validate_origins],
                        verbose_name="sites that may embed the chat",
                    ),
                ),
                (
                    "reviewer_limit",
                    models.DecimalField(
                        decimal_places=3,
                        default=2000,
                        help_text="The most that a reviewer with no limit of their own may release, in the policy's currency.",
                        max_digits=15,
                        validators=[django.core.validators.MinValueValidator(0)],
                    ),
                ),
                (
                    "return_instructions",
                    models.TextField(
                        blank=True,
                        help_text="Shown with every return number: where to send the parcel, and how.",
                    ),
                ),
                (
                    "password_reset_url",
                    models.URLField(
                        blank=True,
                        help_text="Where customers reset their password, if the desk cannot send a reset itself.",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "shop",
            },
        ),
        migrations.CreateModel(
            name="Customer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "external_id",
                    models.CharField(blank=True, db_index=True, max_length=100, verbose_name="shop's id"),
                ),
                ("email", models.CharField(blank=True, db_index=True, max_length=500, verbose_name="e-mail")),
                ("name", models.CharField(blank=True, max_length=500)),
                (
                    "tier",
                    models.CharField(
                        choices=[("new", "New"), ("regular", "Regular"), ("vip", "VIP")],
                        default="regular",
                        max_length=10,
                    ),
                ),
                (
                    "flagged",
                    models.BooleanField(
                        default=False, help_text="A flagged customer gets no automatic refunds."
                    ),
                ),
                (
                    "prior_refunds",
                    models.PositiveIntegerField(
                        default=0,
                        help_text="Orders refunded before this desk was in use. It lapses after 365 days.",
                    ),
                ),
                ("prior_refunds_seen_on", models.DateField(blank=True, null=True)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("external_id", ""), _negated=True),
                        fields=("external_id",),
                        name="customer_external_id_unique",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Order",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("shipped_at", models.CharField(blank=True, max_length=40)),
                ("delivered_at", models.CharField(blank=True, max_length=40)),
                (
                    "fulfilled",
                    models.BooleanField(
                        default=False, help_text="It went out, though the date may be unknown."
                    ),
                ),
                ("carrier", models.CharField(blank=True, max_length=100)),
                ("tracking_number", models.CharField(blank=True, max_length=100)),
                ("tracking_url", models.CharField(blank=True, max_length=500)),
                ("number", models.CharField(max_length=100)),
                ("key", models.CharField(editable=False, max_length=300, unique=True)),
                ("email", models.CharField(blank=True, db_index=True, max_length=500, verbose_name="e-mail")),
                ("currency", models.CharField(max_length=3)),
                ("placed_at", models.CharField(max_length=40)),
                ("prices_include_tax", models.BooleanField(default=False)),
                ("discount", models.PositiveBigIntegerField(default=0)),
                ("shipping", models.PositiveBigIntegerField(default=0)),
                ("tax", models.PositiveBigIntegerField(default=0)),
                ("tip", models.PositiveBigIntegerField(default=0)),
                ("total", models.PositiveBigIntegerField()),
                ("paid", models.PositiveBigIntegerField()),
                (
                    "reserved",
                    models.PositiveBigIntegerField(
                        default=0, help_text="This desk's refunds, paid or on their way."
                    ),
                ),
                ("refunded_elsewhere", models.PositiveBigIntegerField(default=0)),
                ("disputed", models.BooleanField(default=False, verbose_name="open chargeback")),
                (
                    "problem",
                    models.CharField(
                        blank=True, help_text="Why these figures cannot be trusted.", max_length=500
                    ),
                ),
                (
                    "customer",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="orders", to="crm.customer"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Line",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("shipped_at", models.CharField(blank=True, max_length=40)),
                ("delivered_at", models.CharField(blank=True, max_length=40)),
                (
                    "fulfilled",
                    models.BooleanField(
                        default=False, help_text="It went out, though the date may be unknown."
                    ),
                ),
                ("carrier", models.CharField(blank=True, max_length=100)),
                ("tracking_number", models.CharField(blank=True, max_length=100)),
                ("tracking_url", models.CharField(blank=True, max_length=500)),
                ("position", models.PositiveIntegerField()),
                ("sku", models.CharField(blank=True, max_length=100, verbose_name="SKU")),
                ("name", models.CharField(max_length=500)),
                ("category", models.CharField(blank=True, max_length=100)),
                ("final_sale", models.BooleanField(blank=True, null=True)),
                ("quantity", models.PositiveIntegerField()),
                ("unit_price", models.CharField(max_length=40)),
                ("discount", models.PositiveBigIntegerField(default=0)),
                ("tax", models.PositiveBigIntegerField(default=0)),
                ("shipping", models.PositiveBigIntegerField(default=0)),
                (
                    "base",
                    models.PositiveBigIntegerField(
                        help_text="What was paid for it, after discounts and with tax."
                    ),
                ),
                ("reserved_units", models.PositiveIntegerField(default=0)),
                ("reserved_base", models.PositiveBigIntegerField(default=0)),
                ("reserved_tax", models.PositiveBigIntegerField(default=0)),
                ("reserved_shipping", models.PositiveBigIntegerField(default=0)),
                (
                    "order",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="lines", to="crm.order"
                    ),
                ),
            ],
            options={
                "ordering": ["order_id", "position"],
            },
        ),
        migrations.CreateModel(
            name="Payment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("provider", models.CharField(max_length=100)),
                ("reference", models.CharField(blank=True, max_length=500)),
                ("amount", models.PositiveBigIntegerField()),
                ("reserved", models.PositiveBigIntegerField(default=0)),
                (
                    "order",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="payments", to="crm.order"
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Policy",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("version", models.PositiveIntegerField(unique=True)),
                ("data", models.JSONField()),
                ("published_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "published_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "policies",
            },
        ),
        migrations.CreateModel(
            name="Quote",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("origin", models.CharField(blank=True, db_index=True, max_length=64)),
                ("requested_at", models.DateTimeField()),
                ("expires_at", models.DateTimeField()),
                (
                    "decision",
                    models.CharField(
                        choices=[("approve", "Approved"), ("deny", "Denied"), ("escalate", "Needs a person")],
                        max_length=10,
                    ),
                ),
                ("clauses", models.JSONField()),
                ("amount", models.PositiveBigIntegerField()),
                ("fee", models.PositiveBigIntegerField()),
                ("currency", models.CharField(max_length=3)),
                ("reviews", models.JSONField()),
                ("needs_return", models.BooleanField()),
                ("facts", models.JSONField()),
                (
                    "order",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="quotes", to="crm.order"
                    ),
                ),
                ("photos", models.ManyToManyField(related_name="quotes", to="crm.photo")),
                (
                    "policy",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="crm.policy"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="QuoteLine",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("quantity", models.PositiveIntegerField()),
                (
                    "reason",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("changed_mind", "Changed my mind"),
                            ("didnt_fit", "Didn't fit"),
                            ("damaged_in_transit", "Arrived damaged"),
                            ("defective", "Faulty"),
                            ("wrong_item", "Wrong item sent"),
                            ("damaged_by_customer", "I damaged it"),
                            ("damaged_unknown", "Damaged, not sure how"),
                            ("not_received", "Never arrived"),
                            ("other", "Another reason"),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "condition",
                    models.CharField(
                        blank=True,
                        choices=[("unopened", "Unopened"), ("opened", "Opened, not used"), ("used", "Used")],
                        max_length=10,
                    ),
                ),
                ("photo", models.BooleanField()),
                ("category", models.CharField(blank=True, max_length=100)),
                (
                    "decision",
                    models.CharField(
                        choices=[("approve", "Approved"), ("deny", "Denied"), ("escalate", "Needs a person")],
                        max_length=10,
                    ),
                ),
                (
                    "clause",
                    models.CharField(
                        choices=[
                            ("dispute", "Open chargeback"),
                            ("nothing_left", "Nothing left to refund"),
                            ("missing_data", "Incomplete records"),
                            ("not_shipped", "Cancellation before dispatch"),
                            ("not_received", "Not received"),
                            ("damage_unknown", "Cause of damage unknown"),
                            ("fault", "Damaged, faulty or wrong item"),
                            ("final_sale", "Final sale"),
                            ("non_returnable", "Not returnable"),
                            ("abuse", "Refund history"),
                            ("high_value_repeat", "Repeat high-value refund"),
                            ("window", "Return window"),
                            ("condition", "Condition"),
                            ("restocking_fee", "Restocking fee"),
                            ("vip_waiver", "Fee waived"),
                            ("unopened", "Unopened"),
                            ("confidence", "Unclear request"),
                            ("exception", "Exception to policy"),
                        ],
                        max_length=20,
                    ),
                ),
                ("base", models.PositiveBigIntegerField()),
                ("tax", models.PositiveBigIntegerField()),
                ("shipping_share", models.PositiveBigIntegerField()),
                ("shipping", models.PositiveBigIntegerField()),
                ("fee", models.PositiveBigIntegerField()),
                (
                    "line",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="crm.line"
                    ),
                ),
                (
                    "quote",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="lines", to="crm.quote"
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Refund",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "number",
                    models.CharField(default=crm.models.refunds.refund_number, max_length=20, unique=True),
                ),
                ("amount", models.PositiveBigIntegerField()),
                ("currency", models.CharField(max_length=3)),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("pending_approval", "Waiting for a reviewer"),
                            ("awaiting_return", "Waiting for the parcel"),
                            ("approved", "Approved"),
                            ("submitted", "Being paid"),
                            ("unknown", "Checking with the provider"),
                            ("succeeded", "Paid"),
                            ("failed", "Payout failed"),
                            ("rejected", "Rejected"),
                            ("cancelled", "Cancelled"),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "hold",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("dispute", "The order has an open chargeback"),
                            ("shipped", "The order shipped after it was cancelled"),
                            ("refunded_elsewhere", "The order has since been refunded elsewhere"),
                            ("parcel_differs", "The policy does not cover what was in the parcel"),
                        ],
                        max_length=20,
                    ),
                ),
                ("known_refunded_elsewhere", models.PositiveBigIntegerField(default=0)),
                ("known_shipped", models.BooleanField(default=False)),
                ("parcel_differs", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                ("changed_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("alerted_at", models.DateTimeField(null=True)),
                (
                    "order",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="refunds", to="crm.order"
                    ),
                ),
                (
                    "quote",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="refund", to="crm.quote"
                    ),
                ),
                (
                    "requested_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "permissions": [
                    ("request_refund", "Can refund for a customer, or ask for an exception"),
                    ("settle_refund", "Can settle, cancel or retry a refund"),
                ],
            },
        ),
        migrations.CreateModel(
            name="Payout",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("gateway", models.CharField(max_length=20)),
                ("amount", models.PositiveBigIntegerField()),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("waiting", "Not sent"),
                            ("submitted", "Sent"),
                            ("unknown", "No answer yet"),
                            ("succeeded", "Paid"),
                            ("failed", "Failed"),
                        ],
                        default="waiting",
                        max_length=10,
                    ),
                ),
                ("idempotency_key", models.UUIDField(default=uuid.uuid4, unique=True)),
                ("attempts", models.PositiveIntegerField(default=0)),
                ("due_at", models.DateTimeField(db_index=True, null=True)),
                ("leased", models.BooleanField(default=False)),
                ("reference", models.CharField(blank=True, max_length=200)),
                ("error", models.CharField(blank=True, max_length=200)),
                (
                    "payment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="payouts", to="crm.payment"
                    ),
                ),
                (
                    "refund",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="payouts", to="crm.refund"
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Approval",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("reviews", models.JSONField()),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("pending", "Pending"),
                            ("released", "Released"),
                            ("rejected", "Rejected"),
                            ("withdrawn", "Withdrawn"),
                        ],
                        default="pending",
                        max_length=10,
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("decided_at", models.DateTimeField(null=True)),
                ("note", models.TextField(blank=True)),
                ("request_note", models.TextField(blank=True)),
                ("own_request", models.BooleanField(default=False)),
                ("mailed_at", models.DateTimeField(null=True)),
                (
                    "decided_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "refund",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="approval", to="crm.refund"
                    ),
                ),
            ],
            options={
                "permissions": [
                    ("release_refund", "Can release or reject a refund"),
                    ("release_any_amount", "Can release a refund of any amount"),
                ],
            },
        ),
        migrations.CreateModel(
            name="RefundEvent",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "previous",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("pending_approval", "Waiting for a reviewer"),
                            ("awaiting_return", "Waiting for the parcel"),
                            ("approved", "Approved"),
                            ("submitted", "Being paid"),
                            ("unknown", "Checking with the provider"),
                            ("succeeded", "Paid"),
                            ("failed", "Payout failed"),
                            ("rejected", "Rejected"),
                            ("cancelled", "Cancelled"),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("pending_approval", "Waiting for a reviewer"),
                            ("awaiting_return", "Waiting for the parcel"),
                            ("approved", "Approved"),
                            ("submitted", "Being paid"),
                            ("unknown", "Checking with the provider"),
                            ("succeeded", "Paid"),
                            ("failed", "Payout failed"),
                            ("rejected", "Rejected"),
                            ("cancelled", "Cancelled"),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "cause",
                    models.CharField(
                        choices=[
                            ("confirmed", "Confirmed"),
                            ("released", "Released by a reviewer"),
                            ("rejected", "Rejected by a reviewer"),
                            ("received", "Parcel received"),
                            ("replaced", "Replaced, because the parcel differed"),
                            ("requoted", "Quoted again from the parcel"),
                            ("payout", "Payout"),
                            ("staff", "Changed by staff"),
                            ("held", "Put on hold"),
                            ("hold_lifted", "Hold lifted"),
                            ("chargeback", "Chargeback lost"),
                            ("reminded", "Reminded to send the parcel"),
                            ("expired", "The parcel never came"),
                        ],
                        max_length=20,
                    ),
                ),
                ("amount", models.PositiveBigIntegerField()),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "actor",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "refund",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="events", to="crm.refund"
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="RefundNote",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.TextField()),
                (
                    "event",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="note", to="crm.refundevent"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Return",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "number",
                    models.CharField(default=crm.models.refunds.return_number, max_length=20, unique=True),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("expected", "Expected"),
                            ("received", "Received"),
                            ("cancelled", "Cancelled"),
                        ],
                        default="expected",
                        max_length=10,
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("received_at", models.DateTimeField(null=True)),
                ("reminded_at", models.DateTimeField(null=True)),
                (
                    "refund",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="parcel", to="crm.refund"
                    ),
                ),
            ],
            options={
                "permissions": [("receive_return", "Can mark a return received")],
            },
        ),
        migrations.CreateModel(
            name="ReviewerLimit",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "amount",
                    models.DecimalField(
                        decimal_places=3,
                        help_text="The most that they may release in one refund, in the policy's currency.",
                        max_digits=15,
                        validators=[django.core.validators.MinValueValidator(0)],
                    ),
                ),
                (
                    "reviewer",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="order",
            constraint=models.CheckConstraint(
                condition=models.Q(("reserved__lte", models.F("paid"))), name="order_within_payment"
            ),
        ),
        migrations.AddConstraint(
            model_name="line",
            constraint=models.UniqueConstraint(fields=("order", "position"), name="line_position_unique"),
        ),
        migrations.AddConstraint(
            model_name="line",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("reserved_base__lte", models.F("base")),
                    ("reserved_shipping__lte", models.F("shipping")),
                    ("reserved_tax__lte", models.F("tax")),
                    ("reserved_units__lte", models.F("quantity")),
                ),
                name="line_within_what_was_bought",
            ),
        ),
        migrations.AddConstraint(
            model_name="payment",
            constraint=models.CheckConstraint(
                condition=models.Q(("reserved__lte", models.F("amount"))), name="payment_not_overdrawn"
            ),
        ),
        migrations.AddIndex(
            model_name="refund",
            index=models.Index(fields=["state", "changed_at"], name="crm_refund_state_55b782_idx"),
        ),
        migrations.AddConstraint(
            model_name="payout",
            constraint=models.UniqueConstraint(fields=("refund", "payment"), name="one_payout_per_payment"),
        ),
        migrations.AddIndex(
            model_name="approval",
            index=models.Index(fields=["status", "created_at"], name="crm_approva_status_d141af_idx"),
        ),
    ]
