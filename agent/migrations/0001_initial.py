import uuid

import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("crm", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Article",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("title", models.CharField(max_length=200)),
                (
                    "slug",
                    models.CharField(
                        help_text="The end of the article's address.",
                        max_length=200,
                        unique=True,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[^./\\\\\\x00-\\x1f][^/\\\\\\x00-\\x1f]*\\Z",
                                "A slug cannot hold a slash or a line break, or begin with a full stop.",
                            )
                        ],
                    ),
                ),
                ("body", models.TextField(help_text="Markdown. Give each question a ## heading of its own.")),
                (
                    "published",
                    models.BooleanField(
                        default=False, help_text="Neither customers nor the agent can see a draft."
                    ),
                ),
                ("updated_at", models.DateTimeField(auto_now=True)),
            ],
            options={
                "ordering": ["title", "slug"],
            },
        ),
        migrations.CreateModel(
            name="Miss",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(db_index=True, max_length=64)),
                ("at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Phrase",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "text",
                    models.CharField(help_text="As a customer would type it.", max_length=300, unique=True),
                ),
                (
                    "intent",
                    models.CharField(
                        choices=[
                            ("return_item", "refund: return item"),
                            ("cancel_order", "refund: cancel order"),
                            ("order_status", "lookup: order status"),
                            ("refund_status", "lookup: refund status"),
                            ("return_status", "lookup: return status"),
                            ("list_orders", "lookup: list orders"),
                            ("question", "help: question"),
                            ("reset_password", "account: reset password"),
                            ("change_email", "account: change email"),
                            ("account_other", "account: account other"),
                            ("payment_dispute", "escalate: payment dispute"),
                            ("billing_issue", "escalate: billing issue"),
                            ("account_access", "escalate: account access"),
                            ("policy_exception", "escalate: policy exception"),
                            ("order_modification", "escalate: order modification"),
                            ("customer_requested_human", "escalate: customer requested human"),
                            ("emotional_distress", "escalate: emotional distress"),
                            ("suspected_fraud_or_security", "escalate: suspected fraud or security"),
                            ("out_of_scope", "escalate: out of scope"),
                            ("greeting", "clarify: greeting"),
                            ("thanks", "clarify: thanks"),
                            ("vague", "clarify: vague"),
                            ("small_talk", "off_topic: small talk"),
                            ("unrelated", "off_topic: unrelated"),
                        ],
                        max_length=40,
                    ),
                ),
            ],
            options={
                "verbose_name": "example phrase",
            },
        ),
        migrations.CreateModel(
            name="SearchThreshold",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("embedder", models.CharField(max_length=200, unique=True)),
                ("value", models.FloatField()),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Conversation",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("token_hash", models.CharField(max_length=64)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("agent", "With the agent"),
                            ("waiting", "Needs a person"),
                            ("staff", "With staff"),
                            ("resolved", "Resolved"),
                        ],
                        default="agent",
                        max_length=10,
                    ),
                ),
                ("claimed_email", models.CharField(blank=True, max_length=500)),
                ("named_order", models.CharField(blank=True, max_length=100)),
                ("misses", models.JSONField(default=list)),
                ("photo_request", models.JSONField(null=True)),
                ("address", models.CharField(blank=True, max_length=64)),
                ("helpful", models.BooleanField(null=True)),
                ("message_seq", models.PositiveIntegerField(default=0)),
                ("trace_seq", models.PositiveIntegerField(default=0)),
                ("delivered_seq", models.PositiveIntegerField(default=0)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("updated_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                (
                    "assignee",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "customer",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="conversations",
                        to="crm.customer",
                    ),
                ),
                (
                    "open_quote",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="crm.quote",
                    ),
                ),
                ("orders", models.ManyToManyField(related_name="conversations", to="crm.order")),
            ],
        ),
        migrations.CreateModel(
            name="Handoff",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "code",
                    models.CharField(
                        choices=[
                            ("payment_dispute", "Payment dispute"),
                            ("billing_issue", "Billing issue"),
                            ("account_access", "Account access"),
                            ("policy_exception", "Policy exception"),
                            ("order_modification", "Order change"),
                            ("tool_error", "Something went wrong"),
                            ("customer_requested_human", "Asked for a person"),
                            ("emotional_distress", "Upset customer"),
                            ("suspected_fraud_or_security", "Fraud or security"),
                            ("ambiguous_identity", "Could not verify"),
                            ("out_of_scope", "Out of scope"),
                        ],
                        max_length=30,
                    ),
                ),
                (
                    "priority",
                    models.CharField(
                        choices=[
                            ("low", "Low"),
                            ("normal", "Normal"),
                            ("high", "High"),
                            ("urgent", "Urgent"),
                        ],
                        max_length=10,
                    ),
                ),
                ("summary", models.TextField()),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("closed_at", models.DateTimeField(null=True)),
                (
                    "conversation",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="handoffs",
                        to="agent.conversation",
                    ),
                ),
            ],
            options={
                "verbose_name": "hand-off",
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Note",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("after_seq", models.PositiveIntegerField()),
                ("text", models.TextField()),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "author",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "conversation",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notes",
                        to="agent.conversation",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="RefundNotice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("conversation_key", models.UUIDField(db_index=True)),
                (
                    "event",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="crm.refundevent"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="StoredVector",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("embedder", models.CharField(max_length=200)),
                ("digest", models.CharField(max_length=64)),
                ("vector", models.BinaryField()),
            ],
            options={
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(fields=("embedder", "digest"), name="one_vector_a_text")
                ],
            },
        ),
        migrations.CreateModel(
            name="Turn",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("client_id", models.CharField(max_length=100)),
                ("confirms", models.UUIDField(null=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("attempts", models.PositiveIntegerField(default=0)),
                ("leased_until", models.DateTimeField(null=True)),
                ("finished_at", models.DateTimeField(null=True)),
                ("brain", models.CharField(blank=True, max_length=20)),
                ("answer", models.JSONField(default=dict)),
                ("confidence", models.JSONField(default=dict)),
                (
                    "conversation",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="turns",
                        to="agent.conversation",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="TraceEvent",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seq", models.PositiveIntegerField()),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("route", "Route"),
                            ("model", "Model"),
                            ("tool", "Tool"),
                            ("lookup", "Lookup"),
                            ("policy", "Policy check"),
                            ("decision", "Decision"),
                            ("override", "Override"),
                            ("refund", "Refund"),
                            ("payout", "Payout"),
                            ("retrieval", "Help centre"),
                            ("confidence", "Confidence"),
                            ("handoff", "Hand-off"),
                            ("guard", "Guard"),
                            ("mismatch", "Mismatch"),
                            ("refused", "Refused"),
                            ("fallback", "Fall-back"),
                            ("error", "Error"),
                        ],
                        max_length=20,
                    ),
                ),
                ("summary", models.TextField()),
                ("data", models.JSONField(default=dict)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "conversation",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="trace",
                        to="agent.conversation",
                    ),
                ),
                (
                    "turn",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="trace",
                        to="agent.turn",
                    ),
                ),
            ],
            options={
                "ordering": ["seq"],
            },
        ),
        migrations.CreateModel(
            name="Message",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seq", models.PositiveIntegerField()),
                (
                    "author",
                    models.CharField(
                        choices=[
                            ("customer", "Customer"),
                            ("agent", "Agent"),
                            ("staff", "Staff"),
                            ("system", "System"),
                        ],
                        max_length=10,
                    ),
                ),
                ("text", models.TextField()),
                ("lead", models.TextField(blank=True)),
                ("route", models.CharField(blank=True, max_length=20)),
                (
                    "awaiting",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("order", "Order"),
                            ("email", "Email"),
                            ("item", "Item"),
                            ("quantity", "Quantity"),
                            ("reason", "Reason"),
                            ("condition", "Condition"),
                            ("photo", "Photo"),
                            ("confirmation", "Confirmation"),
                        ],
                        max_length=20,
                    ),
                ),
                ("position", models.PositiveIntegerField(null=True)),
                ("choices", models.JSONField(default=list)),
                (
                    "outcome",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("quoted", "Quoted"),
                            ("denied", "Denied"),
                            ("closed", "Closed"),
                            ("answered", "Answered"),
                            ("unknown_order", "Unknown Order"),
                            ("stuck", "Stuck"),
                        ],
                        max_length=20,
                    ),
                ),
                ("offers_person", models.BooleanField(default=False)),
                ("order_number", models.CharField(blank=True, max_length=100)),
                ("sources", models.JSONField(default=list)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "conversation",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="messages",
                        to="agent.conversation",
                    ),
                ),
                (
                    "photo",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="crm.photo",
                    ),
                ),
                (
                    "quote",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="crm.quote",
                    ),
                ),
                (
                    "refund",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="crm.refund",
                    ),
                ),
                (
                    "staff",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "turn",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="messages",
                        to="agent.turn",
                    ),
                ),
            ],
            options={
                "ordering": ["seq"],
            },
        ),
        migrations.AddIndex(
            model_name="conversation",
            index=models.Index(fields=["status", "updated_at"], name="agent_conve_status_b705d9_idx"),
        ),
        migrations.AddIndex(
            model_name="turn",
            index=models.Index(
                condition=models.Q(("finished_at", None)), fields=["created_at"], name="turn_unfinished"
            ),
        ),
        migrations.AddConstraint(
            model_name="turn",
            constraint=models.UniqueConstraint(
                fields=("conversation", "client_id"), name="turn_accepted_once"
            ),
        ),
        migrations.AddConstraint(
            model_name="traceevent",
            constraint=models.UniqueConstraint(fields=("conversation", "seq"), name="trace_seq_unique"),
        ),
        migrations.AddConstraint(
            model_name="message",
            constraint=models.UniqueConstraint(fields=("conversation", "seq"), name="message_seq_unique"),
        ),
    ]
